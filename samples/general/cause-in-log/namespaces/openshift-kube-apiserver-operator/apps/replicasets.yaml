---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-09-14T19:17:37Z"
    name: kube-apiserver-operator-qzvvp7pmzg
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver-operator
      uid: 2849545b-e7df-4ff1-aa03-ff9995e51282
    uid: c7627f45-e39a-452b-a3dd-1c95dedd8f44
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
