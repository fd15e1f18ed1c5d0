---
apiVersion: v1
items:
- apiVersion: v1
  data:
    server-version: 1e74055b2294009d11c56d1f06fb6702bce8a992
    supported-versions: '{"versions":["4.21","4.20","4.19","4.18"]}'
  kind: ConfigMap
  metadata:
    creationTimestamp: "2025-12-15T10:05:12Z"
    name: supported-versions
    namespace: hypershift
    uid: 9bce61d6-1ac5-4ca2-a84d-16e5db92ead7
kind: ConfigMapList
metadata:
  resourceVersion: "918273"
