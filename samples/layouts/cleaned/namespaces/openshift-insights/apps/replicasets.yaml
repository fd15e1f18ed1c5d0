---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-06-12T14:35:03Z"
    name: insights-operator-xprv56xqlz
    namespace: openshift-insights
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: insights-operator
      uid: 42f4bf44-95d2-4064-a74d-29d5fc17e3f7
    uid: 6cdc937b-3d88-42b0-a60c-8f1b325371c8
  spec:
    replicas: 1
  status:
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
