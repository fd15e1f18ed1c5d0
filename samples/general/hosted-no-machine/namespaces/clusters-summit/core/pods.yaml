---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    labels:
      app: capi-provider
    name: capi-provider-kh7kcqhdz4-qdff8
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capi-provider-kh7kcqhdz4
      uid: 91d7e046-f218-4d91-a1af-847a64e97067
    uid: 74a27889-c859-4675-a5c5-c07ddd0946c6
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:dfc2183d88938ca464811d1db51954f49dad77393998b06a3ececf5b6549b3fc
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-09-06T12:33:26Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-06T12:33:08Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:dfc2183d88938ca464811d1db51954f49dad77393998b06a3ececf5b6549b3fc
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-09-06T12:33:20Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    labels:
      app: cluster-api
    name: cluster-api-5q7mgd4jmn-hxtb2
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-api-5q7mgd4jmn
      uid: 8eb30412-28ba-4dd7-aa9b-ca35238b3301
    uid: 40369808-7313-42e6-a54b-88c6ed302758
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:31ff9fc604384b3c3ffd8d117b7b9dfbba63e8a5caebbc663d30583b6c986407
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-09-06T12:33:26Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-06T12:33:08Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:31ff9fc604384b3c3ffd8d117b7b9dfbba63e8a5caebbc663d30583b6c986407
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-09-06T12:33:20Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    labels:
      app: cluster-version-operator
    name: cluster-version-operator-qx6rbbjxwk-q2qj5
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-qx6rbbjxwk
      uid: 8d6e26ca-33fa-4dee-ae7b-cd719d8dc179
    uid: 0b2a34da-f319-4157-a90a-1b5c2fabdcd8
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ff7e17280036a81211df98bf606288ba2521b58b68325f7e4d919a581c6a3107
      name: cluster-version-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-09-06T12:33:26Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-06T12:33:08Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ff7e17280036a81211df98bf606288ba2521b58b68325f7e4d919a581c6a3107
      name: cluster-version-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-09-06T12:33:20Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    labels:
      app: control-plane-operator
    name: control-plane-operator-kfktpxhdfg-nppj4
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-kfktpxhdfg
      uid: 6fe4a2f3-d654-445c-a096-1abefe9e3e0e
    uid: 6f643b58-35e2-4366-ae8a-0d4648e129a1
  spec:
    containers:
    - args:
      - run
      - --namespace
      - clusters-summit
      - --registry-overrides==
      image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:071edfcce32dc2898a0438e7249a390c98ce4b4ddc4dd56c998baf36f5f93a7e
      name: control-plane-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-09-06T12:33:26Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-06T12:33:08Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:071edfcce32dc2898a0438e7249a390c98ce4b4ddc4dd56c998baf36f5f93a7e
      name: control-plane-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-09-06T12:33:20Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    labels:
      app: etcd
    name: etcd-0
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: etcd
      uid: 7b690c92-6ebe-4e51-ac56-40f58e9e0cf0
    uid: 70ff9167-2708-41a6-a85f-720ed96a4d5e
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3acf2145cf106556bb98fe21dc81e24e7f793b35146cd620277b8e86b466c52d
      name: etcd
    nodeName: mgmt-0
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-etcd-0
  status:
    conditions:
    - lastTransitionTime: "2025-09-06T12:33:26Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-06T12:33:08Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3acf2145cf106556bb98fe21dc81e24e7f793b35146cd620277b8e86b466c52d
      name: etcd
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-09-06T12:33:20Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    labels:
      app: ignition-server
    name: ignition-server-4nn9jbbzt4-5smt5
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: ignition-server-4nn9jbbzt4
      uid: a32fe526-699c-4bae-add3-35c9803f609d
    uid: 4df2dd45-f574-44b7-ab80-bbf3f3ca10a5
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:305b0a86a8d8877f966627769a27c313c968cd6812554d4f8f283b7a8921f119
      name: ignition-server
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-09-06T12:33:26Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-06T12:33:08Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:305b0a86a8d8877f966627769a27c313c968cd6812554d4f8f283b7a8921f119
      name: ignition-server
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-09-06T12:33:20Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    labels:
      app: kube-apiserver
    name: kube-apiserver-pd89rbkjw5-w5s7w
    namespace: clusters-summit
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-pd89rbkjw5
      uid: 8faf40d5-8c63-483e-a7b8-702b8e77bec8
    uid: 581c4347-7a7d-4a91-a335-fc32ac9faa67
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:0b1d34f2436c3dc37d4c78fdf7541f1b5c9b48d9f6b33b5d59b74830bdd271d5
      name: kube-apiserver
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-09-06T12:33:26Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-06T12:33:08Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:0b1d34f2436c3dc37d4c78fdf7541f1b5c9b48d9f6b33b5d59b74830bdd271d5
      name: kube-apiserver
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-09-06T12:33:20Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
