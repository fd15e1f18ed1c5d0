---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    labels:
      app: capi-provider
    name: capi-provider-28pwz7cqg6-q7f4c
    namespace: clusters-ridge
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capi-provider-28pwz7cqg6
      uid: 8eb41871-07a5-45d2-a3ae-821993f7c0f5
    uid: 18acc883-24d9-4327-a8bf-5bcaf705ee04
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:eca0c8ced0baf45df76811ad3702ac2497896faf69a2307d03a68f345153b451
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-08-16T06:13:05Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-08-16T06:12:47Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:eca0c8ced0baf45df76811ad3702ac2497896faf69a2307d03a68f345153b451
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-08-16T06:12:59Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    labels:
      app: cluster-api
    name: cluster-api-tl7744m5xl-cxxpb
    namespace: clusters-ridge
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-api-tl7744m5xl
      uid: cd68f675-95ea-4ec9-a9ce-2d11518d83c3
    uid: d365ec06-9ce5-4619-a25b-e6c248a41768
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:608f4e18ed813f82eaaab155bad8f5d2b08b52cb0a63ab7993adc67e42a8a4ee
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-08-16T06:13:05Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-08-16T06:12:47Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:608f4e18ed813f82eaaab155bad8f5d2b08b52cb0a63ab7993adc67e42a8a4ee
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-08-16T06:12:59Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    labels:
      app: cluster-version-operator
    name: cluster-version-operator-rn5rbzh2fm-jkmdw
    namespace: clusters-ridge
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-rn5rbzh2fm
      uid: a2222441-43da-42bd-a9b4-80cccb48d6a4
    uid: 926ec51e-d002-480f-a5cf-6d37845f7c1e
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e5259d9451ebdd9b6f5ae3b4cd8ba30e33441000a0363e4a460d38a41330d3f8
      name: cluster-version-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-08-20T05:31:47Z"
      message: 'containers with unready status: [cluster-version-operator]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-08-16T06:12:47Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e5259d9451ebdd9b6f5ae3b4cd8ba30e33441000a0363e4a460d38a41330d3f8
      lastState:
        terminated:
          exitCode: 255
          finishedAt: "2025-08-20T06:06:47Z"
          reason: Error
          startedAt: "2025-08-20T06:06:17Z"
      name: cluster-version-operator
      ready: false
      restartCount: 12
      state:
        waiting:
          message: back-off 5m0s restarting failed container=cluster-version-operator
            pod=cluster-version-operator-rn5rbzh2fm-jkmdw_clusters-ridge(926ec51e-d002-480f-a5cf-6d37845f7c1e)
          reason: CrashLoopBackOff
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    labels:
      app: control-plane-operator
    name: control-plane-operator-bj65qvv5hz-nq2wj
    namespace: clusters-ridge
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-bj65qvv5hz
      uid: 7f9caa31-0a1c-4946-a90f-b78b7747ab94
    uid: 53a82c25-5bcb-4d35-ab69-7796510cb231
  spec:
    containers:
    - args:
      - run
      - --namespace
      - clusters-ridge
      - --registry-overrides==
      image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:a2c3179d5d7c9767a79adc5349aa377464940f1bcc2fa280627b9577290fa47a
      name: control-plane-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-08-16T06:13:05Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-08-16T06:12:47Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:a2c3179d5d7c9767a79adc5349aa377464940f1bcc2fa280627b9577290fa47a
      name: control-plane-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-08-16T06:12:59Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    labels:
      app: etcd
    name: etcd-0
    namespace: clusters-ridge
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: etcd
      uid: f1c67f36-0a8c-45b6-ab6a-92f9186ab27d
    uid: 054f4362-7934-4393-a4ac-f6cd5e8f0c51
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ba71b7124392a8550bd8290c8ef49a5e7623ce1b1c4d1801960b0c8b6799f6a6
      name: etcd
    nodeName: mgmt-0
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-etcd-0
  status:
    conditions:
    - lastTransitionTime: "2025-08-16T06:13:05Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-08-16T06:12:47Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ba71b7124392a8550bd8290c8ef49a5e7623ce1b1c4d1801960b0c8b6799f6a6
      name: etcd
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-08-16T06:12:59Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    labels:
      app: ignition-server
    name: ignition-server-g48cmkpggr-f9ncn
    namespace: clusters-ridge
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: ignition-server-g48cmkpggr
      uid: 301541d9-e125-457b-a0fd-54601fb8befa
    uid: 3bc13a6d-d3de-43ef-abbd-cac0fb8cc131
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3a4b34a33f07e31f3aaf2aef7a087f3264f0447d7f1d5691b6b5bfd89d3bbc0e
      name: ignition-server
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-08-16T06:13:05Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-08-16T06:12:47Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3a4b34a33f07e31f3aaf2aef7a087f3264f0447d7f1d5691b6b5bfd89d3bbc0e
      name: ignition-server
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-08-16T06:12:59Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-08-20T05:28:47Z"
    labels:
      app: kube-apiserver
    name: kube-apiserver-z2fcp9z2l7-d7bgd
    namespace: clusters-ridge
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-z2fcp9z2l7
      uid: 4001c322-54fc-402d-a1b3-466055b6ecf0
    uid: f7fff832-f8c4-4bad-a683-788a19618127
  spec:
    containers:
    - args:
      - kube-apiserver
      - --openshift-config=/etc/kubernetes/config/config.json
      - --max-request-inflight=900
      image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:649bdbbe5c86b5d159695cacc53559c853b640e04208780fd66d090c282842ce
      name: kube-apiserver
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-08-20T05:28:47Z"
      message: 'containers with unready status: [kube-apiserver]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-08-20T05:28:47Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:649bdbbe5c86b5d159695cacc53559c853b640e04208780fd66d090c282842ce
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-08-20T06:07:47Z"
          reason: Error
          startedAt: "2025-08-20T06:07:44Z"
      name: kube-apiserver
      ready: false
      restartCount: 13
      state:
        waiting:
          message: back-off 5m0s restarting failed container=kube-apiserver pod=kube-apiserver-z2fcp9z2l7-d7bgd_clusters-ridge(f7fff832-f8c4-4bad-a683-788a19618127)
          reason: CrashLoopBackOff
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
