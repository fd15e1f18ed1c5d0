---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    name: capi-provider
    namespace: clusters-summit
    uid: fd5f1652-8f1f-436c-ab1c-8aafbbefb93e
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:dfc2183d88938ca464811d1db51954f49dad77393998b06a3ececf5b6549b3fc
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-09-06T12:33:32Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-06T12:33:08Z"
      message: ReplicaSet "capi-provider-kh7kcqhdz4" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    name: cluster-api
    namespace: clusters-summit
    uid: 1f150474-80df-4bf9-a9dc-ec3f0b6e3763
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:31ff9fc604384b3c3ffd8d117b7b9dfbba63e8a5caebbc663d30583b6c986407
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-09-06T12:33:32Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-06T12:33:08Z"
      message: ReplicaSet "cluster-api-5q7mgd4jmn" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    name: cluster-version-operator
    namespace: clusters-summit
    uid: 6b3e5d53-ff7c-4fb1-a064-f7a42c3ca725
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ff7e17280036a81211df98bf606288ba2521b58b68325f7e4d919a581c6a3107
          name: cluster-version-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-09-06T12:33:32Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-06T12:33:08Z"
      message: ReplicaSet "cluster-version-operator-qx6rbbjxwk" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    name: control-plane-operator
    namespace: clusters-summit
    uid: 352c891e-cb8c-40b2-abbb-c5c23bc0ea7b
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
          - clusters-summit
          - --registry-overrides==
          image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:071edfcce32dc2898a0438e7249a390c98ce4b4ddc4dd56c998baf36f5f93a7e
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-09-06T12:33:32Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-06T12:33:08Z"
      message: ReplicaSet "control-plane-operator-kfktpxhdfg" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    name: ignition-server
    namespace: clusters-summit
    uid: 93deb2ca-5b02-4254-a8c1-775687f1b1b4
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:305b0a86a8d8877f966627769a27c313c968cd6812554d4f8f283b7a8921f119
          name: ignition-server
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-09-06T12:33:32Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-06T12:33:08Z"
      message: ReplicaSet "ignition-server-4nn9jbbzt4" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    name: kube-apiserver
    namespace: clusters-summit
    uid: d6cb5612-fb5b-41eb-a2ae-d66d6adcc492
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:0b1d34f2436c3dc37d4c78fdf7541f1b5c9b48d9f6b33b5d59b74830bdd271d5
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-09-06T12:33:32Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-06T12:33:08Z"
      message: ReplicaSet "kube-apiserver-pd89rbkjw5" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
