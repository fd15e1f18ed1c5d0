---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    labels:
      app: capi-provider
    name: capi-provider-fcdpdkzdkr-wqjx7
    namespace: clusters-orchard
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capi-provider-fcdpdkzdkr
      uid: ed34f9e0-789e-43e4-a1fa-4819911bc42d
    uid: aa9477b5-09fe-46d9-a326-61f9669f9493
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c01c6ec8da3d2e53585e41530a45d23af81be53b24e288d3413cc0958fe0d795
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2024-08-13T12:55:58Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-08-13T12:55:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c01c6ec8da3d2e53585e41530a45d23af81be53b24e288d3413cc0958fe0d795
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2024-08-13T12:55:52Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    labels:
      app: cluster-api
    name: cluster-api-ltfpntjf7v-h2gsg
    namespace: clusters-orchard
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-api-ltfpntjf7v
      uid: 0bbea67c-529c-4215-a9ce-cc76c77a5066
    uid: 2d1a8055-bb1e-42c8-a281-77eae27ed3f3
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c57bf641e245218af0b2251f15ae9532edd733bbb60b3cc47ad7331a610c2f41
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2024-08-13T12:55:58Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-08-13T12:55:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c57bf641e245218af0b2251f15ae9532edd733bbb60b3cc47ad7331a610c2f41
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2024-08-13T12:55:52Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    labels:
      app: cluster-version-operator
    name: cluster-version-operator-jhfg64px7f-wl4md
    namespace: clusters-orchard
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-jhfg64px7f
      uid: 9657a189-e60d-48d4-ace5-1afcfc7fc653
    uid: 6926e1d7-6a90-432e-a3f3-3ce30989dbc0
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:dea7a53a4d81e37e69396fa222f526df839d2892b8af0be192e0b021f06c8fea
      name: cluster-version-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2024-08-13T12:55:58Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-08-13T12:55:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:dea7a53a4d81e37e69396fa222f526df839d2892b8af0be192e0b021f06c8fea
      name: cluster-version-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2024-08-13T12:55:52Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    labels:
      app: control-plane-operator
    name: control-plane-operator-wj7g4j5kcx-czlk5
    namespace: clusters-orchard
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-wj7g4j5kcx
      uid: 21cf7b72-680c-433b-a0ea-bf10cd353db9
    uid: 9b597ce0-17b2-41b6-ad09-fa39152a71e9
  spec:
    containers:
    - args:
      - run
      - --namespace
      - clusters-orchard
      - --registry-overrides==
      env:
      - name: OPENSHIFT_IMG_OVERRIDES
        value: quay.io/openshift-release-dev/ocp-release=mirror.example.com:8443/openshift/release-4.15.19,quay.io/openshift-release-dev/ocp-release=mirror.example.com:8443/openshift/release-4.15.24,quay.io/openshift-release-dev/ocp-v4.0-art-dev=mirror.example.com:8443/openshift/release-4.15.19,quay.io/openshift-release-dev/ocp-v4.0-art-dev=mirror.example.com:8443/openshift/release-4.15.24
      image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:7d8d188b1572ee071cb43ab6bf16001209bf32656e955f668892b2f5006f05d1
      name: control-plane-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2024-08-13T12:55:58Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-08-13T12:55:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:7d8d188b1572ee071cb43ab6bf16001209bf32656e955f668892b2f5006f05d1
      name: control-plane-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2024-08-13T12:55:52Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    labels:
      app: etcd
    name: etcd-0
    namespace: clusters-orchard
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: etcd
      uid: 9623ce94-6d51-487f-a5ac-28b7622a0754
    uid: 6487f95d-6f83-47e1-abac-0f78e23b497b
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:6aa2e8d5197a765fdcf848bd4ca3f0c44c3efeb510e19aaed77f33e193ed5c33
      name: etcd
    nodeName: mgmt-0
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-etcd-0
  status:
    conditions:
    - lastTransitionTime: "2024-08-13T12:55:58Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-08-13T12:55:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:6aa2e8d5197a765fdcf848bd4ca3f0c44c3efeb510e19aaed77f33e193ed5c33
      name: etcd
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2024-08-13T12:55:52Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    labels:
      app: ignition-server
    name: ignition-server-wllznq9wdh-94b85
    namespace: clusters-orchard
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: ignition-server-wllznq9wdh
      uid: 6aaaf45d-c4ab-4fc1-a0c5-3730e2161bea
    uid: c0a4aa8b-9db4-4901-a489-7690e566c7e5
  spec:
    containers:
    - args:
      - ignition-server
      - --registry-overrides
      - quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:85ef9c17ff62553ad7652b5244939f3c7c87771970630662ecb7679963ee4601=mirror.example.com:8443/openshift/release-4.15.19@sha256:85ef9c17ff62553ad7652b5244939f3c7c87771970630662ecb7679963ee4601
      - --platform
      - KubeVirt
      env:
      - name: OPENSHIFT_IMG_OVERRIDES
        value: quay.io/openshift-release-dev/ocp-release=mirror.example.com:8443/openshift/release-4.15.19,quay.io/openshift-release-dev/ocp-release=mirror.example.com:8443/openshift/release-4.15.24,quay.io/openshift-release-dev/ocp-v4.0-art-dev=mirror.example.com:8443/openshift/release-4.15.19,quay.io/openshift-release-dev/ocp-v4.0-art-dev=mirror.example.com:8443/openshift/release-4.15.24
      image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:2c23599afd423562a4dd7f3dd49cf7a80516fe14ae6b8755b81b6f92a513aeb3
      name: ignition-server
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2024-08-13T12:55:58Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-08-13T12:55:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:2c23599afd423562a4dd7f3dd49cf7a80516fe14ae6b8755b81b6f92a513aeb3
      name: ignition-server
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2024-08-13T12:55:52Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    labels:
      app: kube-apiserver
    name: kube-apiserver-pw9vnz4tch-67ssg
    namespace: clusters-orchard
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-pw9vnz4tch
      uid: 7ab77662-14c5-4b8f-a648-c916061a6bb7
    uid: 5efe90ca-0562-47a5-a6a8-e852f1456770
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ad47f261fdeb3060883b6505a2b2fc2d58f091e2111b0d8daa773775638244f4
      name: kube-apiserver
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2024-08-13T12:55:58Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-08-13T12:55:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ad47f261fdeb3060883b6505a2b2fc2d58f091e2111b0d8daa773775638244f4
      name: kube-apiserver
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2024-08-13T12:55:52Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
