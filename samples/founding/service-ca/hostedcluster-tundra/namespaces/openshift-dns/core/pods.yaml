---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-11-19T13:53:30Z"
    labels:
      app: dns-default
    name: dns-default-qlbpm
    namespace: openshift-dns
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: dns-default
      uid: e9cb5894-3189-41df-a619-5649d4a87bab
    uid: 6734b560-52b0-4304-a1d0-208b138bb32f
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:6b6724dd541dd2cd7e3289f459ed22ed14b2bb644798e8040516a9d8a7328667
      name: dns-default
    nodeName: guest-1
    volumes:
    - name: metrics-tls
      secret:
        secretName: dns-default-metrics-tls
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:53:30Z"
      message: 'containers with unready status: [dns-default]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-11-19T13:53:30Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:6b6724dd541dd2cd7e3289f459ed22ed14b2bb644798e8040516a9d8a7328667
      name: dns-default
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-11-19T13:53:30Z"
    labels:
      app: dns-default
    name: dns-default-xm8pk
    namespace: openshift-dns
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: dns-default
      uid: e9cb5894-3189-41df-a619-5649d4a87bab
    uid: 588855f6-6690-41ee-ae5d-24a5eeda72f0
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:6b6724dd541dd2cd7e3289f459ed22ed14b2bb644798e8040516a9d8a7328667
      name: dns-default
    nodeName: guest-0
    volumes:
    - name: metrics-tls
      secret:
        secretName: dns-default-metrics-tls
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:53:30Z"
      message: 'containers with unready status: [dns-default]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-11-19T13:53:30Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:6b6724dd541dd2cd7e3289f459ed22ed14b2bb644798e8040516a9d8a7328667
      name: dns-default
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
kind: PodList
metadata:
  resourceVersion: "918273"
