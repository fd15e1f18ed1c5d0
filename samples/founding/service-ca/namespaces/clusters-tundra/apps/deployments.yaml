---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: capi-provider
    namespace: clusters-tundra
    uid: 7d678621-03e6-4316-a0d0-b0865db0a42d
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:04a2b3ea63a30f5a1fe62a709bef0eb8371c64d185f5e364cc782dd98b324dd3
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-11-19T13:43:54Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-11-19T13:43:30Z"
      message: ReplicaSet "capi-provider-gbwxxctmgs" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: cluster-api
    namespace: clusters-tundra
    uid: 2c4410bc-2982-486c-a482-1686b0477adb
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:41d5b7de8925a39951781269b583fa8ad0990f5e21a3b6f3082754af5337689b
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-11-19T13:43:54Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-11-19T13:43:30Z"
      message: ReplicaSet "cluster-api-p74jdncxbq" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: cluster-version-operator
    namespace: clusters-tundra
    uid: a20c20d2-6a2a-4b5e-a0af-d07511b2c7d1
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:47eb3ecdcd24adae82d9fcec9d90f8b262e171e8b742a0ff5b484fac7be66857
          name: cluster-version-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-11-19T13:43:54Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-11-19T13:43:30Z"
      message: ReplicaSet "cluster-version-operator-wzlvvmpq5c" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: control-plane-operator
    namespace: clusters-tundra
    uid: ae2b58fb-0d4f-44f7-a22e-b7afc7a6329e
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
          - clusters-tundra
          - --registry-overrides==
          image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:dd66ca298aefbae294f9d9b81c483b5528d649471cf2a512af6ee478d9be1e9e
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-11-19T13:43:54Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-11-19T13:43:30Z"
      message: ReplicaSet "control-plane-operator-h4rsf67nrj" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: ignition-server
    namespace: clusters-tundra
    uid: e065dc5c-54c7-45be-a383-faf2662eb77a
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e4046ae9f3042767ccdb3709787e26c9d755dde801673d5af230b5b6126df796
          name: ignition-server
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-11-19T13:43:54Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-11-19T13:43:30Z"
      message: ReplicaSet "ignition-server-qg8wbgq5tf" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: kube-apiserver
    namespace: clusters-tundra
    uid: 2f12e000-f754-4821-a1f3-b454f2f75b3a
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3a6038b506a35547a0beae28394ee266904cac19fe58cab9147c56a83b8d0e36
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-11-19T13:43:54Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-11-19T13:43:30Z"
      message: ReplicaSet "kube-apiserver-gtdzjcgw8c" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
