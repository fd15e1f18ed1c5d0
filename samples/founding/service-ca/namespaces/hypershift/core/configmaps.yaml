---
apiVersion: v1
items:
- apiVersion: v1
  data:
    server-version: 7680283881646d35cbe357befca691e79d0a9171
    supported-versions: '{"versions":["4.21","4.20","4.19","4.18"]}'
  kind: ConfigMap
  metadata:
    creationTimestamp: "2025-10-20T16:12:30Z"
    name: supported-versions
    namespace: hypershift
    uid: 776ff170-ca05-4b5c-a733-496c42214e1e
kind: ConfigMapList
metadata:
  resourceVersion: "918273"
