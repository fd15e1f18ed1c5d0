---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: capi-provider-gbwxxctmgs
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 7d678621-03e6-4316-a0d0-b0865db0a42d
    uid: 57867a15-3c1a-4082-a41c-f74e2dd640ef
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: cluster-api-p74jdncxbq
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 2c4410bc-2982-486c-a482-1686b0477adb
    uid: 9712b87a-169e-491c-a0db-ac3e0fc79424
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: cluster-version-operator-wzlvvmpq5c
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: a20c20d2-6a2a-4b5e-a0af-d07511b2c7d1
    uid: d92927c9-53d9-407f-ae3c-407ba5c177c0
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: control-plane-operator-h4rsf67nrj
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: ae2b58fb-0d4f-44f7-a22e-b7afc7a6329e
    uid: 0294a465-fc27-4824-a8b7-3d44762b73c8
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: ignition-server-qg8wbgq5tf
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: ignition-server
      uid: e065dc5c-54c7-45be-a383-faf2662eb77a
    uid: e63d11e3-56f4-4030-a809-d253e48f6a50
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: kube-apiserver-gtdzjcgw8c
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: 2f12e000-f754-4821-a1f3-b454f2f75b3a
    uid: b64adca5-2c5b-4186-a3ad-0c5d551227c4
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
