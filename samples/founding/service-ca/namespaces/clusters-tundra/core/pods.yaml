---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    labels:
      app: capi-provider
    name: capi-provider-gbwxxctmgs-lfhs8
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capi-provider-gbwxxctmgs
      uid: 57867a15-3c1a-4082-a41c-f74e2dd640ef
    uid: 43c098ea-6aca-40c0-a0fd-1dee7ca32f8d
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:04a2b3ea63a30f5a1fe62a709bef0eb8371c64d185f5e364cc782dd98b324dd3
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:43:48Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-11-19T13:43:30Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:04a2b3ea63a30f5a1fe62a709bef0eb8371c64d185f5e364cc782dd98b324dd3
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-11-19T13:43:42Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    labels:
      app: cluster-api
    name: cluster-api-p74jdncxbq-7p7qr
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-api-p74jdncxbq
      uid: 9712b87a-169e-491c-a0db-ac3e0fc79424
    uid: 36078e5d-9eeb-437d-a049-4dbef66e8640
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:41d5b7de8925a39951781269b583fa8ad0990f5e21a3b6f3082754af5337689b
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:43:48Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-11-19T13:43:30Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:41d5b7de8925a39951781269b583fa8ad0990f5e21a3b6f3082754af5337689b
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-11-19T13:43:42Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    labels:
      app: cluster-version-operator
    name: cluster-version-operator-wzlvvmpq5c-j95sg
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-wzlvvmpq5c
      uid: d92927c9-53d9-407f-ae3c-407ba5c177c0
    uid: 3f0e9c62-699c-4662-a353-ff983dcea448
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:47eb3ecdcd24adae82d9fcec9d90f8b262e171e8b742a0ff5b484fac7be66857
      name: cluster-version-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:43:48Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-11-19T13:43:30Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:47eb3ecdcd24adae82d9fcec9d90f8b262e171e8b742a0ff5b484fac7be66857
      name: cluster-version-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-11-19T13:43:42Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    labels:
      app: control-plane-operator
    name: control-plane-operator-h4rsf67nrj-v9zwm
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-h4rsf67nrj
      uid: 0294a465-fc27-4824-a8b7-3d44762b73c8
    uid: 797aad20-c407-453f-abd2-629d63c643c9
  spec:
    containers:
    - args:
      - run
      - --namespace
      - clusters-tundra
      - --registry-overrides==
      image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:dd66ca298aefbae294f9d9b81c483b5528d649471cf2a512af6ee478d9be1e9e
      name: control-plane-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:43:48Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-11-19T13:43:30Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:dd66ca298aefbae294f9d9b81c483b5528d649471cf2a512af6ee478d9be1e9e
      name: control-plane-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-11-19T13:43:42Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    labels:
      app: etcd
    name: etcd-0
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: etcd
      uid: 470596fa-74e6-412e-a90e-3ed6366e5e8f
    uid: 62992f56-d02b-4228-ab71-33b266198049
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fabfa7a6ef467816fb80e7034fcf52bba0bf0d56bbd9870edfee933ab3bca2dc
      name: etcd
    nodeName: mgmt-0
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-etcd-0
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:43:48Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-11-19T13:43:30Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fabfa7a6ef467816fb80e7034fcf52bba0bf0d56bbd9870edfee933ab3bca2dc
      name: etcd
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-11-19T13:43:42Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    labels:
      app: ignition-server
    name: ignition-server-qg8wbgq5tf-hfgb8
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: ignition-server-qg8wbgq5tf
      uid: e63d11e3-56f4-4030-a809-d253e48f6a50
    uid: 3d3c49b1-e17c-4f19-a0d3-72cd5c6c2f07
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e4046ae9f3042767ccdb3709787e26c9d755dde801673d5af230b5b6126df796
      name: ignition-server
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:43:48Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-11-19T13:43:30Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e4046ae9f3042767ccdb3709787e26c9d755dde801673d5af230b5b6126df796
      name: ignition-server
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-11-19T13:43:42Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    labels:
      app: kube-apiserver
    name: kube-apiserver-gtdzjcgw8c-w9fng
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-gtdzjcgw8c
      uid: b64adca5-2c5b-4186-a3ad-0c5d551227c4
    uid: 369ce922-daa1-4d1a-a0cd-94e14cb133a3
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3a6038b506a35547a0beae28394ee266904cac19fe58cab9147c56a83b8d0e36
      name: kube-apiserver
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:43:48Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-11-19T13:43:30Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3a6038b506a35547a0beae28394ee266904cac19fe58cab9147c56a83b8d0e36
      name: kube-apiserver
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-11-19T13:43:42Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
