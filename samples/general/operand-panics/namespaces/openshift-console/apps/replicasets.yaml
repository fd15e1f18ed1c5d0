---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-04-15T06:38:31Z"
    name: console-5l49s4fh4v
    namespace: openshift-console
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: console
      uid: c633eac9-6f7d-4238-a09a-f0c020be9611
    uid: 36d7e7b0-4cc4-4118-a8e1-356e95bf697d
  spec:
    replicas: 2
  status:
    replicas: 2
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
