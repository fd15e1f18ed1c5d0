---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    name: capi-provider
    namespace: clusters-meadow
    uid: 6bf82670-59dc-48d5-ad52-f4e1c524aa3a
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:b9966bf08bc4af2192ef74ec7cd9e40ce1234d5538faf9f54388ba7646dbfdd4
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-06-12T09:22:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-06-12T09:21:44Z"
      message: ReplicaSet "capi-provider-6t97gkrjp6" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    name: cluster-api
    namespace: clusters-meadow
    uid: 52fd15fd-f3f1-4bc4-a8bb-a078138f5ec2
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c5dca1da22b0f31b4b92ff22e89d7c97993125c037010173beb0efef066d3074
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-06-12T09:22:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-06-12T09:21:44Z"
      message: ReplicaSet "cluster-api-lg9dksbb4p" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    name: cluster-version-operator
    namespace: clusters-meadow
    uid: fad75941-191b-4796-a00b-b4fd6fc4df6f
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3d02b1cbe98dd5484d4844f213947c3748411c98c52e80549657e525b30160df
          name: cluster-version-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-06-12T09:22:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-06-12T09:21:44Z"
      message: ReplicaSet "cluster-version-operator-kdtswj7x6x" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    name: control-plane-operator
    namespace: clusters-meadow
    uid: f10f2423-686a-4df2-a034-443d76208d37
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
          - clusters-meadow
          - --registry-overrides==
          image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:09742ec5b37e62afc2a6c530da6a947ca3b3cf65b174e114691c90985b4e46b7
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-06-12T09:22:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-06-12T09:21:44Z"
      message: ReplicaSet "control-plane-operator-mlzlwxwrhg" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    name: ignition-server
    namespace: clusters-meadow
    uid: 50a4e606-cc27-401e-a313-359d47c051b7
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c8250285c804ef0fdf9f7300986f660b4db4db0805819c86ead2c834261515af
          name: ignition-server
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-06-12T09:22:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-06-12T09:21:44Z"
      message: ReplicaSet "ignition-server-pnd8pg6tk7" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    name: kube-apiserver
    namespace: clusters-meadow
    uid: 6d54dd95-0dbb-4724-ade8-7ec75772aaf9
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5b97ad8e51c2e3b8abaa14d84000bf5907138b3cd864d2d20b3c25bdfd929a02
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-06-12T09:22:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-06-12T09:21:44Z"
      message: ReplicaSet "kube-apiserver-nvpkbhp5ml" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
