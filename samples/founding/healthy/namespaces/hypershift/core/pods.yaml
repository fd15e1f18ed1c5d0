---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-25T09:18:44Z"
    labels:
      app: operator
    name: operator-fbn9l748pk-v9778
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: operator-fbn9l748pk
      uid: 859eca4e-da12-4526-a000-dc855cb94c9a
    uid: 2697b632-682e-4be0-a17c-c5de86b57678
  spec:
    containers:
    - args:
      - run
      - --namespace=hypershift
      image: registry.example.com/mce/hypershift-operator@sha256:6214d61c4b53b8f73552bd2b11a7b07cd7b134cb912c40cd101e8b639c013272
      name: operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T09:19:02Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-05-25T09:18:44Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/mce/hypershift-operator@sha256:6214d61c4b53b8f73552bd2b11a7b07cd7b134cb912c40cd101e8b639c013272
      name: operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-05-25T09:18:56Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
