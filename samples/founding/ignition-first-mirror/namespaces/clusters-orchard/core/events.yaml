---
apiVersion: v1
items:
- apiVersion: v1
  count: 2051
  firstTimestamp: "2024-08-13T13:00:40Z"
  involvedObject:
    apiVersion: v1
    kind: Secret
    name: token-orchard-workers-7805e647
    namespace: clusters-orchard
  kind: Event
  lastTimestamp: "2024-08-13T14:26:22Z"
  message: Token not found in cache
  metadata:
    creationTimestamp: "2024-08-13T13:00:40Z"
    name: token-orchard-workers-7805e647.1842739dfc878013
    namespace: clusters-orchard
    uid: 52f0fd5e-dcf1-4964-a844-f1ccee890da3
  reason: GetPayloadFailed
  source:
    component: ignition-server
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
