---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-04-06T07:25:31Z"
    name: kube-apiserver-operator-8zqnfv7tpx
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver-operator
      uid: b456f207-6295-46b1-a94f-090e7adf0df9
    uid: 5951a07f-ed96-45eb-a9c0-6c76ac468ef9
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
