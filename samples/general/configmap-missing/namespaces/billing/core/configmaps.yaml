---
apiVersion: v1
items:
- apiVersion: v1
  data:
    default: "0.21"
  kind: ConfigMap
  metadata:
    creationTimestamp: "2025-05-08T10:38:02Z"
    name: tax-rate
    namespace: billing
    uid: d69835ed-4f65-4527-a385-80772edf405b
kind: ConfigMapList
metadata:
  resourceVersion: "918273"
