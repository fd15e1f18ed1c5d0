---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-10-04T05:51:26Z"
    name: kube-apiserver-operator-bnq5st5c54
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver-operator
      uid: a79bc0ee-67d1-4f9d-af1e-3073c09bef65
    uid: d70231e3-8174-4669-a270-c97f10920d99
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
