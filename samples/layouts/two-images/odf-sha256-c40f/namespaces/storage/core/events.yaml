---
apiVersion: v1
items:
- apiVersion: v1
  count: 211
  firstTimestamp: "2025-03-04T08:53:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: noobaa-db-0
    namespace: storage
    uid: a334e894-0a20-4f42-af7f-1d011c44a0df
  kind: Event
  lastTimestamp: "2025-03-04T09:40:57Z"
  message: Back-off restarting failed container db in pod noobaa-db-0_storage(a334e894-0a20-4f42-af7f-1d011c44a0df)
  metadata:
    creationTimestamp: "2025-03-04T08:53:45Z"
    name: noobaa-db-0.186801799ad7ee4f
    namespace: storage
    uid: fb20a5b0-8758-49aa-ae41-d2de21779aec
  reason: BackOff
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
