---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    name: capi-provider
    namespace: clusters-juniper
    uid: 331799d5-5949-4516-a2aa-ca86cd1920df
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:b8881eafb5fdb31bdaffe03d2cb74ee6729a4776ce879c550e0ea26c489e2cf6
          name: manager
        initContainers:
        - image: mirror.example.com/ocp/art-dev@sha256:9cb9e5390b255498532004ed1a060895a0c7a7684d25dc8563ebcfb5cfd1d036
          name: availability-prober
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-01-14T07:03:36Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-01-14T07:03:12Z"
      message: ReplicaSet "capi-provider-jzzpz8xgxd" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    name: cluster-api
    namespace: clusters-juniper
    uid: 8fd89a86-67b3-47a8-a5f8-079fdab64a24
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:f82ee3586bba6ea0479e3154f959123ef8ebdb2594c4ed9e5899b7ce728a3eb2
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-01-14T07:03:36Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-01-14T07:03:12Z"
      message: ReplicaSet "cluster-api-7n6kskpjjl" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    name: cluster-version-operator
    namespace: clusters-juniper
    uid: 15ce0645-e6da-49dd-a6b8-48a634d7529a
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
        - image: mirror.example.com/ocp/art-dev@sha256:ee7e0988d0f605559a0f3167d3e7d760585df21b068eae9d701c9d9d561734e7
          name: cluster-version-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-01-14T07:03:36Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-01-14T07:03:12Z"
      message: ReplicaSet "cluster-version-operator-5xmczfhgzt" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    name: control-plane-operator
    namespace: clusters-juniper
    uid: f3fba61d-e14a-494b-ab87-80f8274a165e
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
          - clusters-juniper
          - --registry-overrides=quay.io/openshift-release-dev/ocp-release=mirror.example.com/ocp/release,quay.io/openshift-release-dev/ocp-v4.0-art-dev=mirror.example.com/ocp/art-dev
          image: mirror.example.com/ocp/art-dev@sha256:9cb9e5390b255498532004ed1a060895a0c7a7684d25dc8563ebcfb5cfd1d036
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-01-14T07:03:36Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-01-14T07:03:12Z"
      message: ReplicaSet "control-plane-operator-46rfpnfwdh" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    name: ignition-server
    namespace: clusters-juniper
    uid: e3cda589-a88c-472b-ae7b-3195ec196a56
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
        - image: mirror.example.com/ocp/art-dev@sha256:6fc754aef889fa014648c8e9d8bceba679e5202a55767be812a6c9776806d447
          name: ignition-server
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-01-14T07:03:36Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-01-14T07:03:12Z"
      message: ReplicaSet "ignition-server-fnfqhdkcvx" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    name: kube-apiserver
    namespace: clusters-juniper
    uid: e8c92d9d-65d7-4ddc-a046-7fabad049c55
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
        - image: mirror.example.com/ocp/art-dev@sha256:e29ce65e80094be9a6a555634d7e2fa312db3b32ef5ff0a4b188718f81c440d1
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-01-14T07:03:36Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-01-14T07:03:12Z"
      message: ReplicaSet "kube-apiserver-n4sr2m4wgf" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
