---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-03-19T10:28:21Z"
    labels:
      app: capi-provider
    name: capi-provider-7c5qwd824k-pm5c2
    namespace: clusters-pebble
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capi-provider-7c5qwd824k
      uid: 82bced9c-fa86-4c1a-a357-91ebd47024e2
    uid: a06941ac-a8df-4a7a-a376-6e71b9c7cd6e
  spec:
    containers:
    - image: registry.example.com/mce/cluster-api-provider-agent@sha256:0b8f82f4e4ace649990ab4ed8c72ef1aed6758199d2f6f77cb60f1ef52c1d8ef
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2024-03-19T10:28:39Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-03-19T10:28:21Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/mce/cluster-api-provider-agent@sha256:0b8f82f4e4ace649990ab4ed8c72ef1aed6758199d2f6f77cb60f1ef52c1d8ef
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2024-03-19T10:28:33Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-03-19T10:28:21Z"
    labels:
      app: cluster-api
    name: cluster-api-c22hzbr4vm-tnmb4
    namespace: clusters-pebble
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-api-c22hzbr4vm
      uid: 0ef4e0b4-9c23-444f-adf9-6f0379ca8a0e
    uid: 8c2e7b5f-7dd9-4333-aeb3-c122bd912a89
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:a3809bf82ebde530615a0480098f26582387ecdbc919dae5bc72862ac1e92041
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2024-03-19T10:28:39Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-03-19T10:28:21Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:a3809bf82ebde530615a0480098f26582387ecdbc919dae5bc72862ac1e92041
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2024-03-19T10:28:33Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-03-19T10:28:21Z"
    labels:
      app: control-plane-operator
    name: control-plane-operator-qvkm2c92sq-t55kd
    namespace: clusters-pebble
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-qvkm2c92sq
      uid: 8435f64e-274f-463a-a0b7-311b55dffeb4
    uid: 06097538-8274-43ee-aeb0-58fba14390c1
  spec:
    containers:
    - args:
      - run
      - --namespace
      - clusters-pebble
      - --registry-overrides==
      image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c946a9756537bc655fffaee60ac35c78f5726236c276f1a9171b86edc084aead
      name: control-plane-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2024-03-19T10:28:39Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-03-19T10:28:21Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c946a9756537bc655fffaee60ac35c78f5726236c276f1a9171b86edc084aead
      name: control-plane-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2024-03-19T10:28:33Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
