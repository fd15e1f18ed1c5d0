---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    name: invoicer-8n4m9x6ds9
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: invoicer
      uid: 768e199c-0dc1-4008-a1c0-0612e158012c
    uid: fc8258be-7469-43a7-a5b5-f7c34baad1e5
  spec:
    replicas: 50
  status:
    replicas: 50
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
