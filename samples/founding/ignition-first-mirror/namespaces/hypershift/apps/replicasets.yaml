---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2024-07-14T14:26:40Z"
    name: operator-8g987f4m4n
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: operator
      uid: c0d54bd8-390b-4a9d-a1cd-824c9336a83b
    uid: b8429072-b851-478e-a58f-c339f3ac9732
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
