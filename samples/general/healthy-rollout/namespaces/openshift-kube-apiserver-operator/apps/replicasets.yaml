---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-10-19T12:05:14Z"
    name: kube-apiserver-operator-kb8qznfqkk
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver-operator
      uid: a8fe6710-4779-4356-aee8-70e4a9381dfb
    uid: b1f85c1d-ae64-4c88-a4ea-f17ceb4b7e0b
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
