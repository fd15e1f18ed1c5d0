---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    labels:
      app: capi-provider
    name: capi-provider-jzzpz8xgxd-4nstq
    namespace: clusters-juniper
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capi-provider-jzzpz8xgxd
      uid: 9b07befb-4d6f-46e9-aaca-dc66bc3d7d3e
    uid: f48929f7-967b-4ea7-a8f3-e2aa19360d0c
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:b8881eafb5fdb31bdaffe03d2cb74ee6729a4776ce879c550e0ea26c489e2cf6
      name: manager
    initContainers:
    - image: mirror.example.com/ocp/art-dev@sha256:9cb9e5390b255498532004ed1a060895a0c7a7684d25dc8563ebcfb5cfd1d036
      name: availability-prober
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2026-01-14T07:03:30Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-01-14T07:03:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:b8881eafb5fdb31bdaffe03d2cb74ee6729a4776ce879c550e0ea26c489e2cf6
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-01-14T07:03:24Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    labels:
      app: cluster-api
    name: cluster-api-7n6kskpjjl-gc9ds
    namespace: clusters-juniper
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-api-7n6kskpjjl
      uid: c1c39432-505b-4a8b-a1ff-a2eba30a133d
    uid: 010af3c3-65c9-4757-a001-56644c075826
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:f82ee3586bba6ea0479e3154f959123ef8ebdb2594c4ed9e5899b7ce728a3eb2
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2026-01-14T07:03:30Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-01-14T07:03:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:f82ee3586bba6ea0479e3154f959123ef8ebdb2594c4ed9e5899b7ce728a3eb2
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-01-14T07:03:24Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    labels:
      app: cluster-version-operator
    name: cluster-version-operator-5xmczfhgzt-mdbt9
    namespace: clusters-juniper
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-5xmczfhgzt
      uid: cb6822a4-7197-45ef-a6d9-15ad0ebbe98c
    uid: f9fcf2e2-cf8a-4eac-abf3-e9c69f186a26
  spec:
    containers:
    - image: mirror.example.com/ocp/art-dev@sha256:ee7e0988d0f605559a0f3167d3e7d760585df21b068eae9d701c9d9d561734e7
      name: cluster-version-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2026-01-14T07:03:30Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-01-14T07:03:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: mirror.example.com/ocp/art-dev@sha256:ee7e0988d0f605559a0f3167d3e7d760585df21b068eae9d701c9d9d561734e7
      name: cluster-version-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-01-14T07:03:24Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    labels:
      app: control-plane-operator
    name: control-plane-operator-46rfpnfwdh-zg8vd
    namespace: clusters-juniper
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-46rfpnfwdh
      uid: 3e0bb5b9-c4bc-4898-ae36-ef9b2d7167f6
    uid: 40ed2878-7201-4f57-aff4-315d81e9375e
  spec:
    containers:
    - args:
      - run
      - --namespace
      - clusters-juniper
      - --registry-overrides=quay.io/openshift-release-dev/ocp-release=mirror.example.com/ocp/release,quay.io/openshift-release-dev/ocp-v4.0-art-dev=mirror.example.com/ocp/art-dev
      image: mirror.example.com/ocp/art-dev@sha256:9cb9e5390b255498532004ed1a060895a0c7a7684d25dc8563ebcfb5cfd1d036
      name: control-plane-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2026-01-14T07:03:30Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-01-14T07:03:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: mirror.example.com/ocp/art-dev@sha256:9cb9e5390b255498532004ed1a060895a0c7a7684d25dc8563ebcfb5cfd1d036
      name: control-plane-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-01-14T07:03:24Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    labels:
      app: etcd
    name: etcd-0
    namespace: clusters-juniper
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: etcd
      uid: b76c60d9-ecba-4c95-a293-8a0e2ae2b694
    uid: 27186cb7-0539-4f9a-afc5-6fdc04cf40e7
  spec:
    containers:
    - image: mirror.example.com/ocp/art-dev@sha256:8a943495cac0a02f1b52764be85c3e9a6dc537c7a1e52091c3cdca9972706bfc
      name: etcd
    nodeName: mgmt-0
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-etcd-0
  status:
    conditions:
    - lastTransitionTime: "2026-01-14T07:03:30Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-01-14T07:03:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: mirror.example.com/ocp/art-dev@sha256:8a943495cac0a02f1b52764be85c3e9a6dc537c7a1e52091c3cdca9972706bfc
      name: etcd
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-01-14T07:03:24Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    labels:
      app: ignition-server
    name: ignition-server-fnfqhdkcvx-j8z72
    namespace: clusters-juniper
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: ignition-server-fnfqhdkcvx
      uid: 290f2561-2f6b-4b76-a94e-41c0415f095f
    uid: 85d0a089-e516-4e6f-ab46-0f8547dfcb26
  spec:
    containers:
    - image: mirror.example.com/ocp/art-dev@sha256:6fc754aef889fa014648c8e9d8bceba679e5202a55767be812a6c9776806d447
      name: ignition-server
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2026-01-14T07:03:30Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-01-14T07:03:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: mirror.example.com/ocp/art-dev@sha256:6fc754aef889fa014648c8e9d8bceba679e5202a55767be812a6c9776806d447
      name: ignition-server
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-01-14T07:03:24Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    labels:
      app: kube-apiserver
    name: kube-apiserver-n4sr2m4wgf-t6fvn
    namespace: clusters-juniper
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-n4sr2m4wgf
      uid: ff018dcf-9005-4dd7-a1b4-4ae555b4fe41
    uid: e1f7f728-ea6d-43bb-af1c-cd9b9159a2c2
  spec:
    containers:
    - image: mirror.example.com/ocp/art-dev@sha256:e29ce65e80094be9a6a555634d7e2fa312db3b32ef5ff0a4b188718f81c440d1
      name: kube-apiserver
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2026-01-14T07:03:30Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-01-14T07:03:12Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: mirror.example.com/ocp/art-dev@sha256:e29ce65e80094be9a6a555634d7e2fa312db3b32ef5ff0a4b188718f81c440d1
      name: kube-apiserver
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-01-14T07:03:24Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
