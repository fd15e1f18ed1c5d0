---
apiVersion: v1
items:
- apiVersion: v1
  count: 1
  firstTimestamp: "2025-02-06T12:48:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dns-default-tb9pj
    namespace: openshift-dns
    uid: 3dc14fb4-9fe8-4cf8-a2b8-972e357bd3a0
  kind: Event
  lastTimestamp: "2025-02-06T12:48:10Z"
  message: Node is not ready
  metadata:
    creationTimestamp: "2025-02-06T12:48:10Z"
    name: dns-default-tb9pj.18dc648daabe56c1
    namespace: openshift-dns
    uid: 89328376-20f6-4177-a8ca-89274176f761
  reason: NodeNotReady
  source:
    component: node-controller
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
