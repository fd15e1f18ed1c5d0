---
apiVersion: v1
items:
- apiVersion: v1
  data:
    server-version: de2ac900b72f835b3d4d0f2cff307882473fbf63
    supported-versions: '{"versions":["4.15","4.14","4.13"]}'
  kind: ConfigMap
  metadata:
    creationTimestamp: "2024-02-18T11:33:21Z"
    name: supported-versions
    namespace: hypershift
    uid: 64881d9a-3aef-4e09-a698-699db821457b
kind: ConfigMapList
metadata:
  resourceVersion: "918273"
