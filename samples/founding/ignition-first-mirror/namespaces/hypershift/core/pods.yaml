---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-07-14T14:26:40Z"
    labels:
      app: operator
    name: operator-8g987f4m4n-bdhhq
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: operator-8g987f4m4n
      uid: b8429072-b851-478e-a58f-c339f3ac9732
    uid: 45e420d4-0172-470f-abab-50ad0b028c7a
  spec:
    containers:
    - args:
      - run
      - --namespace=hypershift
      image: registry.example.com/mce/hypershift-operator@sha256:0b7e7d2616f5c7836f27ac23820a14b6495dbab5ab98342eaff6ad5b86ce9a3a
      name: operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2024-07-14T14:26:58Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-07-14T14:26:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/mce/hypershift-operator@sha256:0b7e7d2616f5c7836f27ac23820a14b6495dbab5ab98342eaff6ad5b86ce9a3a
      name: operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2024-07-14T14:26:52Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
