---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2024-12-31T08:34:44Z"
    name: kube-apiserver-operator-zhmngmdjn9
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver-operator
      uid: 17895bb3-5781-4418-a1de-8914e4430cd2
    uid: 38c50f3b-a856-4d38-a2ed-e345ab3a97a2
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
