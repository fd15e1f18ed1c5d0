---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-07-08T10:39:21Z"
    labels:
      app: payments
    name: payments-szsg84c8zj-p98c2
    namespace: checkout
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: payments-szsg84c8zj
      uid: 413b6d15-79e8-47cc-a9c4-25476428e996
    uid: edea6ae9-f565-4b6d-a235-7bfa45a2f98e
  spec:
    containers:
    - image: registry.example.com/shop/payments:3.8.1
      name: payments
      resources:
        requests:
          cpu: "2"
          memory: 1Gi
    nodeName: worker-1
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T10:39:39Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-07-08T10:39:21Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/shop/payments:3.8.1
      name: payments
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-07-08T10:39:33Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-07-08T10:39:21Z"
    labels:
      app: payments
    name: payments-szsg84c8zj-zkq6f
    namespace: checkout
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: payments-szsg84c8zj
      uid: 413b6d15-79e8-47cc-a9c4-25476428e996
    uid: 4c58ac10-82da-4af6-abae-69d597d007fd
  spec:
    containers:
    - image: registry.example.com/shop/payments:3.8.1
      name: payments
      resources:
        requests:
          cpu: "2"
          memory: 1Gi
    nodeName: worker-0
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T10:39:39Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-07-08T10:39:21Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/shop/payments:3.8.1
      name: payments
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-07-08T10:39:33Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
