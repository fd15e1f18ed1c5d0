---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-11-19T13:46:30Z"
    name: service-ca-operator-qf7wmj4nz6
    namespace: openshift-service-ca-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: service-ca-operator
      uid: eec2e0eb-faf0-432e-a971-6ca432e3de20
    uid: 65eb6d52-33b0-44a2-a595-08893a56058d
  spec:
    replicas: 1
  status:
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
