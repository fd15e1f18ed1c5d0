---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    name: capi-provider
    namespace: clusters-orchard
    uid: f3efb579-1aa4-4c51-a7c5-ab45ce422e36
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
    template:
      metadata:
        labels:
          app: capi-provider
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c01c6ec8da3d2e53585e41530a45d23af81be53b24e288d3413cc0958fe0d795
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2024-08-13T12:56:04Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2024-08-13T12:55:40Z"
      message: ReplicaSet "capi-provider-fcdpdkzdkr" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    name: cluster-api
    namespace: clusters-orchard
    uid: 35069e44-5121-4676-a7c5-d82747840f4a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
    template:
      metadata:
        labels:
          app: cluster-api
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c57bf641e245218af0b2251f15ae9532edd733bbb60b3cc47ad7331a610c2f41
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2024-08-13T12:56:04Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2024-08-13T12:55:40Z"
      message: ReplicaSet "cluster-api-ltfpntjf7v" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    name: cluster-version-operator
    namespace: clusters-orchard
    uid: c06ccee1-7348-4fcb-aad4-b79d8c5623bd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
    template:
      metadata:
        labels:
          app: cluster-version-operator
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:dea7a53a4d81e37e69396fa222f526df839d2892b8af0be192e0b021f06c8fea
          name: cluster-version-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2024-08-13T12:56:04Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2024-08-13T12:55:40Z"
      message: ReplicaSet "cluster-version-operator-jhfg64px7f" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    name: control-plane-operator
    namespace: clusters-orchard
    uid: 7a0d236e-2bb2-4295-a657-3edcf7d160fd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
    template:
      metadata:
        labels:
          app: control-plane-operator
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
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2024-08-13T12:56:04Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2024-08-13T12:55:40Z"
      message: ReplicaSet "control-plane-operator-wj7g4j5kcx" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    name: ignition-server
    namespace: clusters-orchard
    uid: 55d8eb2b-7b89-42ae-a6ae-524c214e7553
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ignition-server
    template:
      metadata:
        labels:
          app: ignition-server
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
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2024-08-13T12:56:04Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2024-08-13T12:55:40Z"
      message: ReplicaSet "ignition-server-wllznq9wdh" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    name: kube-apiserver
    namespace: clusters-orchard
    uid: e89aadd2-12a1-4cde-a41e-344404966234
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
    template:
      metadata:
        labels:
          app: kube-apiserver
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ad47f261fdeb3060883b6505a2b2fc2d58f091e2111b0d8daa773775638244f4
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2024-08-13T12:56:04Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2024-08-13T12:55:40Z"
      message: ReplicaSet "kube-apiserver-pw9vnz4tch" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
