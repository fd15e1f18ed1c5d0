---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-05-20T14:15:58Z"
    name: kube-apiserver-operator-smvkx6rbht
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver-operator
      uid: 61e04ab3-1a1e-4207-ac36-ab04a22c18b6
    uid: 6082ab4a-15da-41dc-a4af-bd9e2c83d20a
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
