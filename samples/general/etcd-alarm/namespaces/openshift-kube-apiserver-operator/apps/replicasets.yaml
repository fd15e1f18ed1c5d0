---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-02-09T22:08:33Z"
    name: kube-apiserver-operator-kc4z2bk6kp
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver-operator
      uid: 1b8b21d0-1766-4352-ae94-243ccbe40ea9
    uid: 666ab68b-6ac5-41d3-a1a2-3131dbab7777
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
