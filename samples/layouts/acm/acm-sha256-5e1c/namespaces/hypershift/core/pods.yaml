---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-03-30T13:08:50Z"
    labels:
      app: operator
    name: operator-p7fdtmq58g-rpqbs
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: operator-p7fdtmq58g
      uid: 8dc727fa-2368-4ea9-abbd-aa58dfc48e1d
    uid: c3542781-3003-4e9c-a09c-d1052a7fc79c
  spec:
    containers:
    - args:
      - run
      - --namespace=hypershift
      image: registry.example.com/mce/hypershift-operator@sha256:e1812deb09de3c1d7dcb6075480fc369ac406be195eacd2d250ca74d9afb40e3
      name: operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-03-30T13:09:08Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-03-30T13:08:50Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/mce/hypershift-operator@sha256:e1812deb09de3c1d7dcb6075480fc369ac406be195eacd2d250ca74d9afb40e3
      name: operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-03-30T13:09:02Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
