---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2024-03-19T10:28:21Z"
    name: capi-provider-7c5qwd824k
    namespace: clusters-pebble
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: capi-provider
      uid: de61694e-4eb2-4c76-a7c4-9ccee32715c1
    uid: 82bced9c-fa86-4c1a-a357-91ebd47024e2
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2024-03-19T10:28:21Z"
    name: cluster-api-c22hzbr4vm
    namespace: clusters-pebble
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 36f57ba8-9caa-4fc8-a76d-ca6e760cf362
    uid: 0ef4e0b4-9c23-444f-adf9-6f0379ca8a0e
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2024-03-19T10:28:21Z"
    name: control-plane-operator-qvkm2c92sq
    namespace: clusters-pebble
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: d773fff3-de29-4a2c-abf0-3176a08d155e
    uid: 8435f64e-274f-463a-a0b7-311b55dffeb4
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
