---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-08-05T15:23:09Z"
    name: image-registry-p9hhc4v8vv
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: image-registry
      uid: 59e11cfd-2581-4bcd-a02b-af8774703d90
    uid: 5b09432b-de60-42f9-aff4-dcb72396f8e8
  spec:
    replicas: 1
  status:
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
