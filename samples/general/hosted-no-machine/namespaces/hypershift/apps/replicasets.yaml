---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-08-10T12:30:08Z"
    name: operator-9pmbzf5g8v
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: operator
      uid: 0bcbda43-a7b7-4346-ad69-04297d373297
    uid: 4e911d5d-c084-4ce2-a202-381aab5353ec
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
