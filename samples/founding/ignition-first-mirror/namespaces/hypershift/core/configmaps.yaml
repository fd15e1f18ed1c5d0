---
apiVersion: v1
items:
- apiVersion: v1
  data:
    server-version: 7805e647ea68a391386eb7e913a6c5b8fe627a7e
    supported-versions: '{"versions":["4.16","4.15","4.14"]}'
  kind: ConfigMap
  metadata:
    creationTimestamp: "2024-07-14T14:26:40Z"
    name: supported-versions
    namespace: hypershift
    uid: 36b72674-8c4f-4f11-afce-034a22fc8840
kind: ConfigMapList
metadata:
  resourceVersion: "918273"
