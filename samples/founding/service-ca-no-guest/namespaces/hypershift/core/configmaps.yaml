---
apiVersion: v1
items:
- apiVersion: v1
  data:
    server-version: c47d88875b00333452b48f3ccf8c408b2acdeae7
    supported-versions: '{"versions":["4.21","4.20","4.19","4.18"]}'
  kind: ConfigMap
  metadata:
    creationTimestamp: "2025-10-20T16:12:30Z"
    name: supported-versions
    namespace: hypershift
    uid: be561b6f-cbfa-44d5-a3b9-62f9f54d222b
kind: ConfigMapList
metadata:
  resourceVersion: "918273"
