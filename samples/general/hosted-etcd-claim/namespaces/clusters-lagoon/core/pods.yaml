---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-07-02T14:56:19Z"
    labels:
      app: capi-provider
    name: capi-provider-2fgc76m95n-2zfqm
    namespace: clusters-lagoon
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capi-provider-2fgc76m95n
      uid: 7ae79d71-fa0d-4bb6-a7d1-39de6d098398
    uid: e7c90809-3f6c-4028-ace7-c661fc761650
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:d11e3aa3d568ab1a82c704733c0f7b6c6f8ef3e713c55476d1b84b83c654c12f
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-07-02T14:56:37Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-07-02T14:56:19Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:d11e3aa3d568ab1a82c704733c0f7b6c6f8ef3e713c55476d1b84b83c654c12f
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-07-02T14:56:31Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-07-02T14:56:19Z"
    labels:
      app: cluster-api
    name: cluster-api-lqrtfndmm2-djcrh
    namespace: clusters-lagoon
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-api-lqrtfndmm2
      uid: aa53f9e3-af8f-476f-a90e-feba7d8c1c63
    uid: 95295a61-1a83-41fc-af5b-dd4f30b1a85d
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fb78ca2aa50a6e24ab149a72c21aa79eaca8e0e0ea7d216495c8614f907d7792
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-07-02T14:56:37Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-07-02T14:56:19Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fb78ca2aa50a6e24ab149a72c21aa79eaca8e0e0ea7d216495c8614f907d7792
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-07-02T14:56:31Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-07-02T14:56:19Z"
    labels:
      app: control-plane-operator
    name: control-plane-operator-mhc5l8sf2b-jxn6h
    namespace: clusters-lagoon
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-mhc5l8sf2b
      uid: 6b47dc8f-fd0b-4f51-a418-47a500e22bc7
    uid: 1b8b316a-5ff3-4323-a7f3-906ca7629be6
  spec:
    containers:
    - args:
      - run
      - --namespace
      - clusters-lagoon
      - --registry-overrides==
      image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:90f86d6759f1e68aec876525dc50547846ddf6f118722666b44d19c7c720bcdf
      name: control-plane-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-07-02T14:56:37Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-07-02T14:56:19Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:90f86d6759f1e68aec876525dc50547846ddf6f118722666b44d19c7c720bcdf
      name: control-plane-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-07-02T14:56:31Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-07-02T14:56:19Z"
    labels:
      app: etcd
    name: etcd-0
    namespace: clusters-lagoon
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: etcd
      uid: 359c72c5-8d90-4d36-a1e3-29ee1cb3df37
    uid: b08e2df9-bf7d-4b39-a271-a4294b275cd2
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8615f8860aa1c68d8dae0692fcb58ff514b16bcd0c378fbf20450dfa05dc8235
      name: etcd
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-etcd-0
  status:
    conditions:
    - lastTransitionTime: "2025-07-02T14:56:19Z"
      message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.
        preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
kind: PodList
metadata:
  resourceVersion: "918273"
