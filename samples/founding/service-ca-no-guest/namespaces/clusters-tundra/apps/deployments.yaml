---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-11-19T13:43:30Z"
    name: capi-provider
    namespace: clusters-tundra
    uid: 9e9981ee-4822-4723-ae1b-c699902af2b5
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:55b31eed964cb52652071989be0aeb3955d41acdbe054c664f1fd1162ba77a72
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
      message: ReplicaSet "capi-provider-gwf4t5zpck" has successfully progressed.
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
    uid: cc0dd2db-f3e5-4227-a61c-6c8feefb41b2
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c6ae27f723a0b967f68f5e760f229cf7287f7b90f437df81a5bc08a154be8812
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
      message: ReplicaSet "cluster-api-mqqgl865fl" has successfully progressed.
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
    uid: 979a98d7-6d6d-46dc-a5ca-006a9b47f958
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:867fe0ca21c7ba2f703ee58e180d268d085e38440b6c8e59c28ec98637ac0aaa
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
      message: ReplicaSet "cluster-version-operator-9zlrjn72gl" has successfully progressed.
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
    uid: c79f6763-f8ba-4944-a3ef-1596289ed905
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
          image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:60d15f831043adb415621f34ed2aab2b5c5bbfca8af620af12ac49cdb7963106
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
      message: ReplicaSet "control-plane-operator-t2s6vrpx4w" has successfully progressed.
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
    uid: 9acdc3cc-b5f8-4c61-a91a-75a8d761c3a1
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:446ea1a4293d563b093081b8172134a541a8cab615b2631316965496a543af3b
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
      message: ReplicaSet "ignition-server-sd9dskhhm4" has successfully progressed.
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
    uid: cb5317ae-348d-42f9-ab02-91dd72066318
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8279e7d88a15755753f4cd780e92af55692ca3b7e49720b9751a9c899b14413b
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
      message: ReplicaSet "kube-apiserver-5rtbf4mjdc" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
