---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    labels:
      app: capi-provider
    name: capi-provider-gwf4t5zpck-trghk
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capi-provider-gwf4t5zpck
      uid: 1980c4f1-c844-4aa9-a058-75a7b0a910e6
    uid: 06fa45b8-fe07-4324-aa0d-6bc915e3baf4
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:55b31eed964cb52652071989be0aeb3955d41acdbe054c664f1fd1162ba77a72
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
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:55b31eed964cb52652071989be0aeb3955d41acdbe054c664f1fd1162ba77a72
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
    name: cluster-api-mqqgl865fl-fqtvg
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-api-mqqgl865fl
      uid: 0aad05cc-da77-46e6-a12c-4f2de421d35b
    uid: da4b5c4b-13ad-4b09-ad75-de2f995bcd41
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c6ae27f723a0b967f68f5e760f229cf7287f7b90f437df81a5bc08a154be8812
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
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c6ae27f723a0b967f68f5e760f229cf7287f7b90f437df81a5bc08a154be8812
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
    name: cluster-version-operator-9zlrjn72gl-qdcjd
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-9zlrjn72gl
      uid: 72ced2b0-9813-4f26-afb6-cd2e75227c93
    uid: 15004e94-eaf4-487a-a566-3dd9816530b1
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:867fe0ca21c7ba2f703ee58e180d268d085e38440b6c8e59c28ec98637ac0aaa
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
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:867fe0ca21c7ba2f703ee58e180d268d085e38440b6c8e59c28ec98637ac0aaa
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
    name: control-plane-operator-t2s6vrpx4w-bm9nj
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-t2s6vrpx4w
      uid: 53e93eb6-403c-440a-aaa3-a21e98dc39d4
    uid: e1307134-eed0-44fe-aa37-8ea1b1751720
  spec:
    containers:
    - args:
      - run
      - --namespace
      - clusters-tundra
      - --registry-overrides==
      image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:60d15f831043adb415621f34ed2aab2b5c5bbfca8af620af12ac49cdb7963106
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
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:60d15f831043adb415621f34ed2aab2b5c5bbfca8af620af12ac49cdb7963106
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
      uid: 1bae4748-0f6f-49ff-a1c1-a3800b7879ae
    uid: 0332c65d-e0a4-42d3-a0c3-543f7bd4891c
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:7dd781e3015cb8945fe368adcb7d9e5ae95591fb73b62d30d07827cacc4e0b9b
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
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:7dd781e3015cb8945fe368adcb7d9e5ae95591fb73b62d30d07827cacc4e0b9b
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
    name: ignition-server-sd9dskhhm4-7975k
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: ignition-server-sd9dskhhm4
      uid: 8dab4c52-cc7e-4871-af5e-d95cf17da68d
    uid: cc733df1-abc5-4b74-a772-dcae7fab8f9f
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:446ea1a4293d563b093081b8172134a541a8cab615b2631316965496a543af3b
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
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:446ea1a4293d563b093081b8172134a541a8cab615b2631316965496a543af3b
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
    name: kube-apiserver-5rtbf4mjdc-kvd6m
    namespace: clusters-tundra
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-5rtbf4mjdc
      uid: b6e18598-267f-4a5c-a7d3-6c416e2f48ef
    uid: db45f7f9-ce7a-4fc7-a6ad-904c84d757e6
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8279e7d88a15755753f4cd780e92af55692ca3b7e49720b9751a9c899b14413b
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
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8279e7d88a15755753f4cd780e92af55692ca3b7e49720b9751a9c899b14413b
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
