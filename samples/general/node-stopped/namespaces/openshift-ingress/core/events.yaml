---
apiVersion: v1
items:
- apiVersion: v1
  count: 10
  firstTimestamp: "2025-02-06T12:53:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: router-default-vxlrmltfv5-vnxjn
    namespace: openshift-ingress
    uid: 734319ea-81a2-479a-a5bf-ad4d08f41bd9
  kind: Event
  lastTimestamp: "2025-02-06T13:38:10Z"
  message: '0/5 nodes are available: 1 node(s) didn''t have free ports for the requested
    pod ports, 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: },
    3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
  metadata:
    creationTimestamp: "2025-02-06T12:53:10Z"
    name: router-default-vxlrmltfv5-vnxjn.18c0d60a6aa7c3ff
    namespace: openshift-ingress
    uid: 4be9486d-3246-40ab-a51d-e932b1bfb094
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
