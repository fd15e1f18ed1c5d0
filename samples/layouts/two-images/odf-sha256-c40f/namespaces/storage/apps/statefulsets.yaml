---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2025-02-23T09:44:27Z"
    name: noobaa-db
    namespace: storage
    uid: 2cd8d81c-3d19-44a0-abbf-6f92a23c546a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: noobaa-db
    template:
      metadata:
        labels:
          app: noobaa-db
      spec:
        containers:
        - image: registry.example.com/odf/postgresql:15
          name: db
  status:
    replicas: 1
    updatedReplicas: 1
kind: StatefulSetList
metadata:
  resourceVersion: "918273"
