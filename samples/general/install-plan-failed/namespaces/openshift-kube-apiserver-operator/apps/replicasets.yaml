---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-05-25T10:00:40Z"
    name: kube-apiserver-operator-vms6b6t9zz
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver-operator
      uid: 1dd7ad2c-a0bc-43b4-a573-1d9814ddc2fa
    uid: 68393e6e-6002-4fc2-a3e4-8a102f6a97f4
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
