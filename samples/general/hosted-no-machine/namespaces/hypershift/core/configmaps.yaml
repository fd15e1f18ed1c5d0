---
apiVersion: v1
items:
- apiVersion: v1
  data:
    server-version: 2386fa929744ff2e636b4867594b495f29d832fc
    supported-versions: '{"versions":["4.20","4.19","4.18"]}'
  kind: ConfigMap
  metadata:
    creationTimestamp: "2025-08-10T12:30:08Z"
    name: supported-versions
    namespace: hypershift
    uid: 345bd73f-13fb-4378-aeca-17536f3b4001
kind: ConfigMapList
metadata:
  resourceVersion: "918273"
