---
apiVersion: v1
items:
- apiVersion: v1
  data:
    server-version: f4316b9dff73e8e284dd258eb4b296f4d0d60af4
    supported-versions: '{"versions":["4.19","4.18","4.17"]}'
  kind: ConfigMap
  metadata:
    creationTimestamp: "2025-06-02T15:51:19Z"
    name: supported-versions
    namespace: hypershift
    uid: ef1b0640-9545-4259-ac52-60a2c0709b61
kind: ConfigMapList
metadata:
  resourceVersion: "918273"
