---
apiVersion: v1
items:
- apiVersion: v1
  count: 1
  firstTimestamp: "2025-02-06T12:48:10Z"
  involvedObject:
    apiVersion: v1
    kind: Node
    name: worker-1
    uid: f94bca33-f44b-4450-a95a-30496e703bd6
  kind: Event
  lastTimestamp: "2025-02-06T12:48:10Z"
  message: 'Node worker-1 status is now: NodeNotReady'
  metadata:
    creationTimestamp: "2025-02-06T12:48:10Z"
    name: worker-1.1831d358cbe13974
    namespace: default
    uid: 0985ac63-b015-45b9-a91a-16d1cb4a8bd6
  reason: NodeNotReady
  source:
    component: node-controller
  type: Normal
kind: EventList
metadata:
  resourceVersion: "918273"
