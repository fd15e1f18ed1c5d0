---
apiVersion: v1
items:
- apiVersion: v1
  data:
    server-version: 890a49bef836c5a7c63ae685d168c53b7ba30bd5
    supported-versions: '{"versions":["4.19","4.18","4.17","4.16"]}'
  kind: ConfigMap
  metadata:
    creationTimestamp: "2025-05-25T09:18:44Z"
    name: supported-versions
    namespace: hypershift
    uid: 8a14ccfe-c792-42cb-a89a-343755e29daf
kind: ConfigMapList
metadata:
  resourceVersion: "918273"
