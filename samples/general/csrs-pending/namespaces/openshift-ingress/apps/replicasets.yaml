---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-10-04T05:51:26Z"
    name: router-default-rscsgxcwpd
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: router-default
      uid: 4a109c08-6483-4b4a-a54f-4c6f7fd0ed43
    uid: 3acd1911-3467-4b79-abe8-4a10cf390c7a
  spec:
    replicas: 2
  status:
    replicas: 2
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
