---
apiVersion: v1
items:
- apiVersion: v1
  count: 15
  firstTimestamp: "2025-01-09T07:19:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-registry-lkqmfhv6xd-2tk8p
    namespace: openshift-image-registry
    uid: 7538e175-518b-43d7-ad76-b2b0dd5388a6
  kind: Event
  lastTimestamp: "2025-01-09T08:29:44Z"
  message: '0/5 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2025-01-09T07:19:44Z"
    name: image-registry-lkqmfhv6xd-2tk8p.1896ca2c8c786e99
    namespace: openshift-image-registry
    uid: d26a7df6-5d0a-4869-a209-7d932b308f94
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 283
  firstTimestamp: "2025-01-09T07:19:44Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: image-registry-storage
    namespace: openshift-image-registry
    uid: b1816d12-ea97-4ecd-a689-a50d508ee2c6
  kind: Event
  lastTimestamp: "2025-01-09T08:30:08Z"
  message: no persistent volumes available for this claim and no storage class is
    set
  metadata:
    creationTimestamp: "2025-01-09T07:19:44Z"
    name: image-registry-storage.183707aa63e925f9
    namespace: openshift-image-registry
    uid: a945993e-5121-49c0-a584-1d4b5a49be03
  reason: FailedBinding
  source:
    component: persistentvolume-controller
  type: Normal
kind: EventList
metadata:
  resourceVersion: "918273"
