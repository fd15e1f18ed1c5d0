---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-07-02T14:56:19Z"
    name: capi-provider
    namespace: clusters-lagoon
    uid: 1582445c-e34f-49fa-a800-f3a24adbb900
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:d11e3aa3d568ab1a82c704733c0f7b6c6f8ef3e713c55476d1b84b83c654c12f
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-07-02T14:56:43Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-02T14:56:19Z"
      message: ReplicaSet "capi-provider-2fgc76m95n" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-07-02T14:56:19Z"
    name: cluster-api
    namespace: clusters-lagoon
    uid: 85c242b0-e176-4879-ae21-44cd508298c4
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fb78ca2aa50a6e24ab149a72c21aa79eaca8e0e0ea7d216495c8614f907d7792
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-07-02T14:56:43Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-02T14:56:19Z"
      message: ReplicaSet "cluster-api-lqrtfndmm2" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-07-02T14:56:19Z"
    name: control-plane-operator
    namespace: clusters-lagoon
    uid: fafe20d4-01b9-49af-a48f-b12c3473d7cd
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
          - clusters-lagoon
          - --registry-overrides==
          image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:90f86d6759f1e68aec876525dc50547846ddf6f118722666b44d19c7c720bcdf
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-07-02T14:56:43Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-02T14:56:19Z"
      message: ReplicaSet "control-plane-operator-mhc5l8sf2b" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
