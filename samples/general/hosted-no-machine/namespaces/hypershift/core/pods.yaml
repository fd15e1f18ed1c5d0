---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-08-10T12:30:08Z"
    labels:
      app: operator
    name: operator-9pmbzf5g8v-8f9f5
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: operator-9pmbzf5g8v
      uid: 4e911d5d-c084-4ce2-a202-381aab5353ec
    uid: 3d69df2c-183f-4dac-aaaf-734c62bcf9be
  spec:
    containers:
    - args:
      - run
      - --namespace=hypershift
      image: registry.example.com/mce/hypershift-operator@sha256:549d7823ca316e3178dff4563c7ae3b7c0020d5177e0967888373772826b7f15
      name: operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-08-10T12:30:26Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-08-10T12:30:08Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/mce/hypershift-operator@sha256:549d7823ca316e3178dff4563c7ae3b7c0020d5177e0967888373772826b7f15
      name: operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-08-10T12:30:20Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
