---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-01-28T13:43:10Z"
    labels:
      app: router-default
    name: router-default-vxlrmltfv5-g5s8d
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: router-default-vxlrmltfv5
      uid: 8775d1a2-9f94-4881-a288-f9e2e0b78263
    uid: ca6b1ee5-a764-4cfd-a1d7-c9fa3b068952
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8ea8f0d24237b1eb2ee5849375f6e8d5bcb4459bd9829220884b2e45e6cbc61
      name: router
    nodeName: worker-0
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:43:28Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-01-28T13:43:10Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8ea8f0d24237b1eb2ee5849375f6e8d5bcb4459bd9829220884b2e45e6cbc61
      name: router
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-01-28T13:43:22Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-01-28T13:43:10Z"
    deletionGracePeriodSeconds: 3600
    deletionTimestamp: "2025-02-06T13:53:10Z"
    labels:
      app: router-default
    name: router-default-vxlrmltfv5-s88c9
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: router-default-vxlrmltfv5
      uid: 8775d1a2-9f94-4881-a288-f9e2e0b78263
    uid: 0a908cec-9b79-4280-a62c-bec0762220b2
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8ea8f0d24237b1eb2ee5849375f6e8d5bcb4459bd9829220884b2e45e6cbc61
      name: router
    nodeName: worker-1
  status:
    conditions:
    - lastTransitionTime: "2025-02-06T12:48:10Z"
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-01-28T13:43:10Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8ea8f0d24237b1eb2ee5849375f6e8d5bcb4459bd9829220884b2e45e6cbc61
      name: router
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-01-28T13:43:22Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-02-06T12:53:10Z"
    labels:
      app: router-default
    name: router-default-vxlrmltfv5-vnxjn
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: router-default-vxlrmltfv5
      uid: 8775d1a2-9f94-4881-a288-f9e2e0b78263
    uid: 734319ea-81a2-479a-a5bf-ad4d08f41bd9
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8ea8f0d24237b1eb2ee5849375f6e8d5bcb4459bd9829220884b2e45e6cbc61
      name: router
  status:
    conditions:
    - lastTransitionTime: "2025-02-06T12:53:10Z"
      message: '0/5 nodes are available: 1 node(s) didn''t have free ports for the
        requested pod ports, 1 node(s) had untolerated taint {node.kubernetes.io/unreachable:
        }, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
kind: PodList
metadata:
  resourceVersion: "918273"
