format: 1
id: vsphere-privilege-missing
title: The cluster's vCenter account lacks a privilege
severity: error
explanation: The login works, but the account's role on some object does not allow the operation, or is not passed down to that object.
remedy: |
  If the message does not name the privilege, see vCenter's recent tasks, or on a running cluster: `oc -n openshift-cluster-storage-operator logs deploy/vsphere-problem-detector-operator`
  Grant them on the vCenter, cluster, datastore, port group and folder: `govc permissions.ls OBJECT` shows what is there.
match:
  error:
    any:
      - oneOf: [Permission to perform this operation was denied, 'ServerFaultCode: NoPermission']
      - contains: 'missing privileges for '
        regex: missing privileges for (?:vcenter|datacenter|datastore|compute cluster|resource pool|folder)
links:
  - https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/506
source: openshift/vsphere-problem-detector pkg/check/permissions.go
keywords: [vSphere]
examples:
  - name: a volume cannot be made
    expect: match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: ProvisioningFailed
        message: 'Failed to provision volume with StorageClass "thin": ServerFaultCode: Permission to perform this operation was denied.'
  - name: the session has lapsed
    expect: no-match
    paste: 'ServerFaultCode: The session is not authenticated.'
