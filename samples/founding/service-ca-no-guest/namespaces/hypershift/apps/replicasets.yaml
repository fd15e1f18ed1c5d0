---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-10-20T16:12:30Z"
    name: operator-r4l66wbv8w
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: operator
      uid: 83d9c601-b9ef-496b-acca-36d21313081e
    uid: ae442b78-6f86-4e1c-ad5c-a8e36bdcafb2
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
