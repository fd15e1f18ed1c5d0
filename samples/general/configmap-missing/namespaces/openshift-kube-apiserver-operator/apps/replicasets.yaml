---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-04-29T11:18:02Z"
    name: kube-apiserver-operator-z6tq8qlrlm
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver-operator
      uid: e208b9e2-5e7c-40ab-af0f-9df59c11c97a
    uid: 1852efe6-689e-4153-a32b-8dcf7d8f8ec7
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
