---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-08-05T15:26:09Z"
    name: exporter-lbqpr54dgc
    namespace: reports
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: exporter
      uid: e24b5043-abb2-408b-ab50-10670189dcc8
    uid: 97198488-e558-4451-a1d5-93650c04f900
  spec:
    replicas: 1
  status:
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
