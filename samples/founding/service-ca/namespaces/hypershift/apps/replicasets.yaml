---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-10-20T16:12:30Z"
    name: operator-tr6nhf2wxq
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: operator
      uid: 6f916f4d-3f30-4c1c-a1bc-ee5ccabfae85
    uid: 3edf6a87-52dc-438c-af86-a45d234aa347
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
