---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-01-12T18:06:55Z"
    name: kube-apiserver-operator-bqzhkr2jw6
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver-operator
      uid: d143a103-4fbd-4760-a7e5-8ec6355bc146
    uid: 60a66fc3-0b78-4083-ac52-2114fd428644
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
