---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-01-28T13:43:10Z"
    name: kube-apiserver-operator-vczbj9z8pn
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver-operator
      uid: d2c61303-91b5-493c-a899-c363bbdfe2c3
    uid: f2fbeb10-2e1c-4538-abfc-5a2a475e06d1
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
