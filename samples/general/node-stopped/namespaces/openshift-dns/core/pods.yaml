---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-01-28T13:43:10Z"
    labels:
      app: dns-default
    name: dns-default-42p9r
    namespace: openshift-dns
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: dns-default
      uid: 51d4dac1-dc78-48f4-a86a-87d8008cc3fa
    uid: fc3633f4-84f8-45cd-a13c-a14d73a820fe
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:bd10d8740b4995057a406e322beacaf699bcc271bd2860da8e383ab22b4120c1
      name: dns
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:43:28Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-01-28T13:43:10Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:bd10d8740b4995057a406e322beacaf699bcc271bd2860da8e383ab22b4120c1
      name: dns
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
    labels:
      app: dns-default
    name: dns-default-64sz9
    namespace: openshift-dns
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: dns-default
      uid: 51d4dac1-dc78-48f4-a86a-87d8008cc3fa
    uid: cf80fe62-6b2e-40ad-a1f5-1b786b7630a0
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:bd10d8740b4995057a406e322beacaf699bcc271bd2860da8e383ab22b4120c1
      name: dns
    nodeName: master-2
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:43:28Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-01-28T13:43:10Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:bd10d8740b4995057a406e322beacaf699bcc271bd2860da8e383ab22b4120c1
      name: dns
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
    labels:
      app: dns-default
    name: dns-default-8db7z
    namespace: openshift-dns
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: dns-default
      uid: 51d4dac1-dc78-48f4-a86a-87d8008cc3fa
    uid: 6a3afdbb-ae39-4e8e-a56b-e76f97213bd8
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:bd10d8740b4995057a406e322beacaf699bcc271bd2860da8e383ab22b4120c1
      name: dns
    nodeName: master-1
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:43:28Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-01-28T13:43:10Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:bd10d8740b4995057a406e322beacaf699bcc271bd2860da8e383ab22b4120c1
      name: dns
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
    labels:
      app: dns-default
    name: dns-default-kvzv2
    namespace: openshift-dns
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: dns-default
      uid: 51d4dac1-dc78-48f4-a86a-87d8008cc3fa
    uid: 53a248a2-efe7-42bb-ac28-30ad5954ebcd
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:bd10d8740b4995057a406e322beacaf699bcc271bd2860da8e383ab22b4120c1
      name: dns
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
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:bd10d8740b4995057a406e322beacaf699bcc271bd2860da8e383ab22b4120c1
      name: dns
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
    labels:
      app: dns-default
    name: dns-default-tb9pj
    namespace: openshift-dns
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: dns-default
      uid: 51d4dac1-dc78-48f4-a86a-87d8008cc3fa
    uid: 3dc14fb4-9fe8-4cf8-a2b8-972e357bd3a0
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:bd10d8740b4995057a406e322beacaf699bcc271bd2860da8e383ab22b4120c1
      name: dns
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
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:bd10d8740b4995057a406e322beacaf699bcc271bd2860da8e383ab22b4120c1
      name: dns
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-01-28T13:43:22Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
