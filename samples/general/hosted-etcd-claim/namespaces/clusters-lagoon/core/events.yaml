---
apiVersion: v1
items:
- apiVersion: v1
  count: 221
  firstTimestamp: "2025-07-02T14:56:19Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data-etcd-0
    namespace: clusters-lagoon
    uid: dd703884-1b06-4ce7-aea1-399cda545c1c
  kind: Event
  lastTimestamp: "2025-07-02T15:50:55Z"
  message: storageclass.storage.k8s.io "fast-nvme" not found
  metadata:
    creationTimestamp: "2025-07-02T14:56:19Z"
    name: data-etcd-0.188a25358db162f7
    namespace: clusters-lagoon
    uid: 3da078bb-bdd6-4e69-a414-304c4ddde3b7
  reason: ProvisioningFailed
  source:
    component: persistentvolume-controller
  type: Warning
- apiVersion: v1
  count: 12
  firstTimestamp: "2025-07-02T14:56:19Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: etcd-0
    namespace: clusters-lagoon
    uid: b08e2df9-bf7d-4b39-a271-a4294b275cd2
  kind: Event
  lastTimestamp: "2025-07-02T15:49:19Z"
  message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2025-07-02T14:56:19Z"
    name: etcd-0.188da3eb925c3172
    namespace: clusters-lagoon
    uid: 6e73c719-cec2-47d6-a38c-770efd28279d
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
