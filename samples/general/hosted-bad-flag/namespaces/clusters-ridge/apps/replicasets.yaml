---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    name: capi-provider-28pwz7cqg6
    namespace: clusters-ridge
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 028c9c31-e931-46a8-abfc-7faaa4c6dbf6
    uid: 8eb41871-07a5-45d2-a3ae-821993f7c0f5
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    name: cluster-api-tl7744m5xl
    namespace: clusters-ridge
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 152458f4-8d51-40a3-af7c-2ec8d44138a5
    uid: cd68f675-95ea-4ec9-a9ce-2d11518d83c3
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    name: cluster-version-operator-rn5rbzh2fm
    namespace: clusters-ridge
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: bc5bd0f2-b44c-4234-a07f-1fe84b868c78
    uid: a2222441-43da-42bd-a9b4-80cccb48d6a4
  spec:
    replicas: 1
  status:
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    name: control-plane-operator-bj65qvv5hz
    namespace: clusters-ridge
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: 49f1fab3-46a1-4fed-a840-fb3e62b31d84
    uid: 7f9caa31-0a1c-4946-a90f-b78b7747ab94
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    name: ignition-server-g48cmkpggr
    namespace: clusters-ridge
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: ignition-server
      uid: dd51fa8a-c82e-4b7b-a7df-38f4d1014fde
    uid: 301541d9-e125-457b-a0fd-54601fb8befa
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-08-20T05:28:47Z"
    name: kube-apiserver-z2fcp9z2l7
    namespace: clusters-ridge
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: 58b93bee-0d5e-44c2-a72f-bff26b03ceef
    uid: 4001c322-54fc-402d-a1b3-466055b6ecf0
  spec:
    replicas: 1
  status:
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
