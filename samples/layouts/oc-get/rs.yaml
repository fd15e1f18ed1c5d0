apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-11-04T14:10:15Z"
    name: relay-bdtfbz7lgp
    namespace: mail
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: relay
      uid: 8a2c8dbd-7e36-4f5f-acda-cc0fd193f985
    uid: 0dda2b57-7c1f-4dbf-a34e-d37484423a0d
  spec:
    replicas: 1
  status:
    replicas: 1
kind: List
metadata:
  resourceVersion: ""
