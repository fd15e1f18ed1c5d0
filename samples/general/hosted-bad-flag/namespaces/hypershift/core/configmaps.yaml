---
apiVersion: v1
items:
- apiVersion: v1
  data:
    server-version: f1e98e69b0653bfcd91dc450f73df6da61959c1c
    supported-versions: '{"versions":["4.19","4.18","4.17"]}'
  kind: ConfigMap
  metadata:
    creationTimestamp: "2025-07-21T06:09:47Z"
    name: supported-versions
    namespace: hypershift
    uid: c78ccfde-af72-406b-a7de-cb6050650831
kind: ConfigMapList
metadata:
  resourceVersion: "918273"
