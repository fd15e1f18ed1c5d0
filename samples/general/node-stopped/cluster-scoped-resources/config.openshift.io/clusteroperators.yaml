---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-28T13:40:10Z"
    name: authentication
    uid: 2a95627d-dae4-48db-a920-2e13ce3b6821
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-authentication
      resource: namespaces
    - group: ""
      name: openshift-authentication-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.28
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-28T13:40:10Z"
    name: console
    uid: 2c253ce9-a55b-429c-acfa-4b21eeaca8b1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-console
      resource: namespaces
    - group: ""
      name: openshift-console-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.28
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-28T13:40:10Z"
    name: dns
    uid: 291c6c7a-775a-4f4f-abab-967bdb10175e
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-06T12:48:10Z"
      message: 'DNS "default" reports Progressing=True: "Have 4 available DNS pods,
        want 5."'
      reason: DNSReportsProgressingIsTrue
      status: "True"
      type: Progressing
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-dns
      resource: namespaces
    - group: ""
      name: openshift-dns-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.28
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-28T13:40:10Z"
    name: etcd
    uid: 3e7aea1a-449c-42ea-a5e5-62a0fef2b448
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-etcd
      resource: namespaces
    - group: ""
      name: openshift-etcd-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.28
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-28T13:40:10Z"
    name: image-registry
    uid: ced76497-ee74-43dc-a55b-41b4fbcb5542
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.28
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-28T13:40:10Z"
    name: ingress
    uid: d7622bcd-bac7-4da2-ab72-8ec0e653ec68
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-02-06T13:03:10Z"
      message: 'The "default" ingress controller reports Degraded=True: DegradedConditions:
        One or more other status conditions indicate a degraded state: PodsScheduled=False
        (PodsNotScheduled: Some pods are not scheduled: Pod "router-default-vxlrmltfv5-vnxjn"
        cannot be scheduled: 0/5 nodes are available: 1 node(s) didn''t have free
        ports for the requested pod ports, 1 node(s) had untolerated taint {node.kubernetes.io/unreachable:
        }, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. Make
        sure you have sufficient worker nodes.)'
      reason: IngressDegraded
      status: "True"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-ingress
      resource: namespaces
    - group: ""
      name: openshift-ingress-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.28
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-28T13:40:10Z"
    name: kube-apiserver
    uid: 9187c46c-8553-4674-a912-8adae46cf1bb
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-kube-apiserver
      resource: namespaces
    - group: ""
      name: openshift-kube-apiserver-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.28
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-28T13:40:10Z"
    name: machine-config
    uid: cf9d602e-9f1a-46e2-a550-b72eb85de2cd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-02-06T12:59:10Z"
      message: 'Failed to resync 4.16.28 because: error during waitForDaemonsetRollout:
        [context deadline exceeded, daemonset machine-config-daemon is not ready.
        status: (desired: 5, updated: 5, ready: 4, unavailable: 1)]'
      reason: MachineConfigDaemonFailed
      status: "True"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.28
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-01-28T13:40:10Z"
    name: monitoring
    uid: a261dd25-aa94-4009-aa23-2b3b103608e0
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.16.28
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
