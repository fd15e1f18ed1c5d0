---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: capi-provider-gwf4t5zpck
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 9e9981ee-4822-4723-ae1b-c699902af2b5
    uid: 1980c4f1-c844-4aa9-a058-75a7b0a910e6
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
    name: cluster-api-mqqgl865fl
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-api
      uid: cc0dd2db-f3e5-4227-a61c-6c8feefb41b2
    uid: 0aad05cc-da77-46e6-a12c-4f2de421d35b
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
    name: cluster-version-operator-9zlrjn72gl
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: 979a98d7-6d6d-46dc-a5ca-006a9b47f958
    uid: 72ced2b0-9813-4f26-afb6-cd2e75227c93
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
    name: control-plane-operator-t2s6vrpx4w
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: c79f6763-f8ba-4944-a3ef-1596289ed905
    uid: 53e93eb6-403c-440a-aaa3-a21e98dc39d4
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
    name: ignition-server-sd9dskhhm4
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: ignition-server
      uid: 9acdc3cc-b5f8-4c61-a91a-75a8d761c3a1
    uid: 8dab4c52-cc7e-4871-af5e-d95cf17da68d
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
    name: kube-apiserver-5rtbf4mjdc
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: cb5317ae-348d-42f9-ab02-91dd72066318
    uid: b6e18598-267f-4a5c-a7d3-6c416e2f48ef
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
