---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2024-02-18T11:33:21Z"
    name: operator-zdkdk8ksxt
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: operator
      uid: e545823c-4f23-4b8b-a2b3-38a3cdb486cc
    uid: a0e0b1eb-9fbd-4ef1-a89e-3d0069758576
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
