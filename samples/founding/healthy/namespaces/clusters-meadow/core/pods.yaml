---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    labels:
      app: capi-provider
    name: capi-provider-6t97gkrjp6-r4t9d
    namespace: clusters-meadow
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capi-provider-6t97gkrjp6
      uid: 6b849dda-40b1-44d3-ad49-9d23d8224d85
    uid: 91580a1a-d1f2-4fdd-a9bb-29a0cdb3f82f
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:b9966bf08bc4af2192ef74ec7cd9e40ce1234d5538faf9f54388ba7646dbfdd4
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-06-12T09:22:02Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-06-12T09:21:44Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:b9966bf08bc4af2192ef74ec7cd9e40ce1234d5538faf9f54388ba7646dbfdd4
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-06-12T09:21:56Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    labels:
      app: cluster-api
    name: cluster-api-lg9dksbb4p-spx6k
    namespace: clusters-meadow
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-api-lg9dksbb4p
      uid: 658e446d-b74d-4e3f-a26f-0d2de257d8a2
    uid: e8edcc62-993f-4e49-ac1b-f8fecfce7c27
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c5dca1da22b0f31b4b92ff22e89d7c97993125c037010173beb0efef066d3074
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-06-12T09:22:02Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-06-12T09:21:44Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c5dca1da22b0f31b4b92ff22e89d7c97993125c037010173beb0efef066d3074
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-06-12T09:21:56Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    labels:
      app: cluster-version-operator
    name: cluster-version-operator-kdtswj7x6x-fhp4h
    namespace: clusters-meadow
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-kdtswj7x6x
      uid: 69164a26-3125-4149-a95a-70be1bf1835d
    uid: 9543dd02-f232-42b3-aa3a-cd050dac1cea
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3d02b1cbe98dd5484d4844f213947c3748411c98c52e80549657e525b30160df
      name: cluster-version-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-06-12T09:22:02Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-06-12T09:21:44Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3d02b1cbe98dd5484d4844f213947c3748411c98c52e80549657e525b30160df
      name: cluster-version-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-06-12T09:21:56Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    labels:
      app: control-plane-operator
    name: control-plane-operator-mlzlwxwrhg-f7qkg
    namespace: clusters-meadow
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-mlzlwxwrhg
      uid: 5b56fc9b-6c88-4164-ab99-90e9c139917b
    uid: 35875892-157f-459c-a068-6ba724bf4604
  spec:
    containers:
    - args:
      - run
      - --namespace
      - clusters-meadow
      - --registry-overrides==
      image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:09742ec5b37e62afc2a6c530da6a947ca3b3cf65b174e114691c90985b4e46b7
      name: control-plane-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-06-12T09:22:02Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-06-12T09:21:44Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:09742ec5b37e62afc2a6c530da6a947ca3b3cf65b174e114691c90985b4e46b7
      name: control-plane-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-06-12T09:21:56Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    labels:
      app: etcd
    name: etcd-0
    namespace: clusters-meadow
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: etcd
      uid: fde839f9-5e99-4b42-a767-864c074bc0b2
    uid: f0eb3ca4-d3aa-43a1-a070-9fd274316307
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:deb4bf988fdd97c0ef56528804c67164c03c23a2d89b2f067c29de6239210761
      name: etcd
    nodeName: mgmt-0
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-etcd-0
  status:
    conditions:
    - lastTransitionTime: "2025-06-12T09:22:02Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-06-12T09:21:44Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:deb4bf988fdd97c0ef56528804c67164c03c23a2d89b2f067c29de6239210761
      name: etcd
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-06-12T09:21:56Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    labels:
      app: ignition-server
    name: ignition-server-pnd8pg6tk7-jflqq
    namespace: clusters-meadow
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: ignition-server-pnd8pg6tk7
      uid: 6693c94a-c406-4ec3-a0a0-2f69467c20f2
    uid: 0df95433-881d-4523-a60d-feb4bf0194f2
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c8250285c804ef0fdf9f7300986f660b4db4db0805819c86ead2c834261515af
      name: ignition-server
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-06-12T09:22:02Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-06-12T09:21:44Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c8250285c804ef0fdf9f7300986f660b4db4db0805819c86ead2c834261515af
      name: ignition-server
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-06-12T09:21:56Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    labels:
      app: kube-apiserver
    name: kube-apiserver-nvpkbhp5ml-gnspm
    namespace: clusters-meadow
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-nvpkbhp5ml
      uid: 0eaec654-40ba-4768-ab95-8fd8837f3275
    uid: 3ead7c9b-f849-47ad-ad62-88b1d67a1325
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5b97ad8e51c2e3b8abaa14d84000bf5907138b3cd864d2d20b3c25bdfd929a02
      name: kube-apiserver
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-06-12T09:22:02Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-06-12T09:21:44Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5b97ad8e51c2e3b8abaa14d84000bf5907138b3cd864d2d20b3c25bdfd929a02
      name: kube-apiserver
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-06-12T09:21:56Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
