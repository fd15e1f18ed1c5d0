---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-07-02T14:56:19Z"
    name: capi-provider-2fgc76m95n
    namespace: clusters-lagoon
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 1582445c-e34f-49fa-a800-f3a24adbb900
    uid: 7ae79d71-fa0d-4bb6-a7d1-39de6d098398
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-07-02T14:56:19Z"
    name: cluster-api-lqrtfndmm2
    namespace: clusters-lagoon
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 85c242b0-e176-4879-ae21-44cd508298c4
    uid: aa53f9e3-af8f-476f-a90e-feba7d8c1c63
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-07-02T14:56:19Z"
    name: control-plane-operator-mhc5l8sf2b
    namespace: clusters-lagoon
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: fafe20d4-01b9-49af-a48f-b12c3473d7cd
    uid: 6b47dc8f-fd0b-4f51-a418-47a500e22bc7
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
