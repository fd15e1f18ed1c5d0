format: 1
id: static-pod-operand-missing
title: A control plane node has no static pod of this component yet
severity: warning
role: symptom
explanation: The installer pod has not placed it, or is waiting for the ConfigMaps and Secrets of its revision. Look at the operator's other Degraded lines and at the installer pods.
match:
  line:
    oneOf:
      - Missing operand on node
      - 'missing required resources: '
      - Missing PodIP in operand
    excludes: [is forbidden, is invalid, 'x509: ', denied the request, ' changed from ']
source:
  - openshift/library-go pkg/operator/staticpod/controller/guard/guard_controller.go
  - openshift/library-go pkg/operator/staticpod/controller/installer/installer_controller.go
examples:
  - name: the guard finds no pod
    expect: match
    logs:
      openshift-etcd-operator/etcd-operator-7c9d-b2x4z/etcd-operator: |
        E0105 10:00:00.000000       1 guard_controller.go:294] Missing operand on node master-1
  - name: the installer pod says why it failed
    expect: no-match
    logs:
      openshift-etcd-operator/etcd-operator-7c9d-b2x4z/etcd-operator: |
        E0105 10:00:00.000000       1 base_controller.go:268] NodeInstallerDegraded: installer: write /etc/kubernetes/manifests/etcd-pod.yaml: no space left on device
  - name: the pod has no address yet
    expect: match
    paste: 'GuardControllerDegraded: Missing PodIP in operand kube-scheduler-master-0 on node master-0'
