format: 1
id: vsphere-login-rejected
title: vCenter rejects the cluster's user name or password
severity: critical
explanation: The password was changed or has expired, or the account is locked, which the cluster's own retries can cause. Machines and volumes can no longer be managed.
remedy: |
  Try the account, written as `user@domain`: `govc about`
  Unlock it, and store the right password in the Secret `vsphere-creds` in `kube-system`, or in install-config.yaml before an install.
match:
  error:
    contains: Cannot complete login due to an incorrect user name or password
    where: error.count >= 5 || !error.text.contains('Failed to create govmomi client')
links:
  - https://github.com/rancher/rancher/issues/21880
source: openshift/machine-api-operator pkg/controller/vsphere/session/session.go
keywords: [vSphere, InvalidLogin]
examples:
  - name: the machine controller cannot log in
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: unable to login to vCenter: ServerFaultCode: Cannot complete login due to an incorrect user name or password.'
  - name: the cloud provider keeps failing
    expect: match
    logs:
      openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager: |
        E0304 10:00:00.000000       1 connection.go:66] Failed to create govmomi client. err: ServerFaultCode: Cannot complete login due to an incorrect user name or password.
        E0304 10:00:00.000000       1 connection.go:66] Failed to create govmomi client. err: ServerFaultCode: Cannot complete login due to an incorrect user name or password.
        E0304 10:00:00.000000       1 connection.go:66] Failed to create govmomi client. err: ServerFaultCode: Cannot complete login due to an incorrect user name or password.
        E0304 10:00:00.000000       1 connection.go:66] Failed to create govmomi client. err: ServerFaultCode: Cannot complete login due to an incorrect user name or password.
        E0304 10:00:00.000000       1 connection.go:66] Failed to create govmomi client. err: ServerFaultCode: Cannot complete login due to an incorrect user name or password.
  - name: the cloud provider tries once before it has read its Secret
    expect: no-match
    logs:
      openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager: |
        E0304 10:00:00.000000       1 connection.go:66] Failed to create govmomi client. err: ServerFaultCode: Cannot complete login due to an incorrect user name or password.
