---
apiVersion: v1
items:
- apiVersion: v1
  count: 1
  firstTimestamp: "2025-10-13T04:42:26Z"
  involvedObject:
    apiVersion: v1
    kind: Node
    name: worker-0
    uid: 6dd001d3-a0ca-4b8e-a025-92d54f5e5985
  kind: Event
  lastTimestamp: "2025-10-13T04:42:26Z"
  message: 'Node worker-0 status is now: NodeNotReady'
  metadata:
    creationTimestamp: "2025-10-13T04:42:26Z"
    name: worker-0.18aafa3c4598e7d0
    namespace: default
    uid: 16e80435-b5ee-4280-ac7c-5c919b22041c
  reason: NodeNotReady
  source:
    component: node-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2025-10-13T04:42:26Z"
  involvedObject:
    apiVersion: v1
    kind: Node
    name: worker-1
    uid: 3e66f3fc-0896-4cdf-a608-766cad606967
  kind: Event
  lastTimestamp: "2025-10-13T04:42:26Z"
  message: 'Node worker-1 status is now: NodeNotReady'
  metadata:
    creationTimestamp: "2025-10-13T04:42:26Z"
    name: worker-1.1831d358cbe13974
    namespace: default
    uid: 3d573e5b-d599-4767-ac52-eb22ecc31075
  reason: NodeNotReady
  source:
    component: node-controller
  type: Normal
kind: EventList
metadata:
  resourceVersion: "918273"
