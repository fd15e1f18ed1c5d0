---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-02-18T11:33:21Z"
    labels:
      app: operator
    name: operator-zdkdk8ksxt-g7jl9
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: operator-zdkdk8ksxt
      uid: a0e0b1eb-9fbd-4ef1-a89e-3d0069758576
    uid: 8a15079b-0505-4ad3-a08c-261eef0b96cb
  spec:
    containers:
    - args:
      - run
      - --namespace=hypershift
      image: registry.example.com/mce/hypershift-operator@sha256:a4ed0df67d7c8216bfd2e52a4e713bcfc504343529b9d25ab8fde4cbba7e92dd
      name: operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2024-02-18T11:33:39Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-02-18T11:33:21Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/mce/hypershift-operator@sha256:a4ed0df67d7c8216bfd2e52a4e713bcfc504343529b9d25ab8fde4cbba7e92dd
      name: operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2024-02-18T11:33:33Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
