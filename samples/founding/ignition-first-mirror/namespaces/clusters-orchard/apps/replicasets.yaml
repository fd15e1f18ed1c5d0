---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    name: capi-provider-fcdpdkzdkr
    namespace: clusters-orchard
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: capi-provider
      uid: f3efb579-1aa4-4c51-a7c5-ab45ce422e36
    uid: ed34f9e0-789e-43e4-a1fa-4819911bc42d
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    name: cluster-api-ltfpntjf7v
    namespace: clusters-orchard
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 35069e44-5121-4676-a7c5-d82747840f4a
    uid: 0bbea67c-529c-4215-a9ce-cc76c77a5066
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    name: cluster-version-operator-jhfg64px7f
    namespace: clusters-orchard
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: c06ccee1-7348-4fcb-aad4-b79d8c5623bd
    uid: 9657a189-e60d-48d4-ace5-1afcfc7fc653
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    name: control-plane-operator-wj7g4j5kcx
    namespace: clusters-orchard
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: 7a0d236e-2bb2-4295-a657-3edcf7d160fd
    uid: 21cf7b72-680c-433b-a0ea-bf10cd353db9
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    name: ignition-server-wllznq9wdh
    namespace: clusters-orchard
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: ignition-server
      uid: 55d8eb2b-7b89-42ae-a6ae-524c214e7553
    uid: 6aaaf45d-c4ab-4fc1-a0c5-3730e2161bea
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    name: kube-apiserver-pw9vnz4tch
    namespace: clusters-orchard
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: e89aadd2-12a1-4cde-a41e-344404966234
    uid: 7ab77662-14c5-4b8f-a648-c916061a6bb7
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
