---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-04-27T13:11:50Z"
    name: control-plane-operator-p57k9n7r2g
    namespace: clusters-elm
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: 74ab863f-ef42-4211-aa78-b39f0edc514e
    uid: 8964981e-6f4d-4125-ac8b-2767eddfadb7
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-04-27T13:11:50Z"
    name: kube-apiserver-l9l74f7spl
    namespace: clusters-elm
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: b1b7a0b5-9396-46f8-a8e1-58eb3591d71d
    uid: d1bc6c88-7b3a-40a3-ae3b-e84670cab3d0
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-04-29T12:35:50Z"
    name: oauth-openshift-6jnp4z6sct
    namespace: clusters-elm
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: oauth-openshift
      uid: 7c9e02d5-c5d7-4e07-a765-653881af8ae3
    uid: 5e286ca2-e89b-45ba-a0bf-a4fff5fd3edd
  spec:
    replicas: 1
  status:
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
