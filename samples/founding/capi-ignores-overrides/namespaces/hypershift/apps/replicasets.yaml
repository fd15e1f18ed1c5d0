---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-12-15T10:05:12Z"
    name: operator-c5dfswln9b
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: operator
      uid: 4db2412d-94b5-4908-ad93-e16733701c8c
    uid: ac13ddb3-46a1-4856-a43e-41197225d634
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
