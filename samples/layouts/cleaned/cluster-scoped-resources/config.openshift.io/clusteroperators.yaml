---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-06-03T15:19:03Z"
    name: etcd
    uid: 3f31c77e-0303-4814-a7cf-6f56a60def30
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-06-03T15:23:03Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-06-03T15:23:03Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-06-03T15:23:03Z"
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
      version: 4.18.15
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2025-06-03T15:19:03Z"
    name: insights
    uid: 592f3025-13b8-455e-aa98-dc1f402d8a8f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2025-06-03T15:23:03Z"
      reason: AsExpected
      status: "True"
      type: Available
    - lastTransitionTime: "2025-06-03T15:23:03Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-06-03T15:23:03Z"
      reason: AsExpected
      status: "False"
      type: Degraded
    relatedObjects:
    - group: ""
      name: openshift-insights
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.15
kind: ClusterOperatorList
metadata:
  resourceVersion: "918273"
