---
apiVersion: v1
items:
- apiVersion: v1
  data:
    server-version: 0d4a97d598931c2e66c1963af6edce26b1f13e45
    supported-versions: '{"versions":["4.18","4.17","4.16"]}'
  kind: ConfigMap
  metadata:
    creationTimestamp: "2025-03-30T13:08:50Z"
    name: supported-versions
    namespace: hypershift
    uid: 2e907461-1a60-4428-af3a-0857e10934db
kind: ConfigMapList
metadata:
  resourceVersion: "918273"
