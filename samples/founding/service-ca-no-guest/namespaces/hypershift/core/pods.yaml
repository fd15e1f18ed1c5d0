---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-10-20T16:12:30Z"
    labels:
      app: operator
    name: operator-r4l66wbv8w-s5tw9
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: operator-r4l66wbv8w
      uid: ae442b78-6f86-4e1c-ad5c-a8e36bdcafb2
    uid: 7639233a-7809-4888-a8a4-9975e8bff935
  spec:
    containers:
    - args:
      - run
      - --namespace=hypershift
      image: registry.example.com/mce/hypershift-operator@sha256:3fa24c5cc09ae96243b50a2067fa40f9facbaf27e350a3a2d6b7c3514bd70658
      name: operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-10-20T16:12:48Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-10-20T16:12:30Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/mce/hypershift-operator@sha256:3fa24c5cc09ae96243b50a2067fa40f9facbaf27e350a3a2d6b7c3514bd70658
      name: operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-10-20T16:12:42Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
