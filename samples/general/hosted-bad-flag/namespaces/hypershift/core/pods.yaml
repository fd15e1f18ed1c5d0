---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-07-21T06:09:47Z"
    labels:
      app: operator
    name: operator-qkvjml9kmk-2c48d
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: operator-qkvjml9kmk
      uid: 21464cb3-b8a8-423f-a5b3-a28a59940b1e
    uid: 3a2cef20-b14b-4aca-a28c-902652094714
  spec:
    containers:
    - args:
      - run
      - --namespace=hypershift
      image: registry.example.com/mce/hypershift-operator@sha256:33a3eb9a8d01ef0fbeaf157144a7b81a803015f813ab642942a5eb9413745742
      name: operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-07-21T06:10:05Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-07-21T06:09:47Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/mce/hypershift-operator@sha256:33a3eb9a8d01ef0fbeaf157144a7b81a803015f813ab642942a5eb9413745742
      name: operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-07-21T06:09:59Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
