---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-01-09T07:19:44Z"
    name: image-registry-lkqmfhv6xd
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: image-registry
      uid: d1fe4174-2b4d-406c-ade7-6f7bc3078501
    uid: d93f3f06-3c94-4d37-af6f-984a1cdd1986
  spec:
    replicas: 1
  status:
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
