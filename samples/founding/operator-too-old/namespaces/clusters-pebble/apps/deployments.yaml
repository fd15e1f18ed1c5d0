---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2024-03-19T10:28:21Z"
    name: capi-provider
    namespace: clusters-pebble
    uid: de61694e-4eb2-4c76-a7c4-9ccee32715c1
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
        - image: registry.example.com/mce/cluster-api-provider-agent@sha256:0b8f82f4e4ace649990ab4ed8c72ef1aed6758199d2f6f77cb60f1ef52c1d8ef
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2024-03-19T10:28:45Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2024-03-19T10:28:21Z"
      message: ReplicaSet "capi-provider-7c5qwd824k" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2024-03-19T10:28:21Z"
    name: cluster-api
    namespace: clusters-pebble
    uid: 36f57ba8-9caa-4fc8-a76d-ca6e760cf362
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:a3809bf82ebde530615a0480098f26582387ecdbc919dae5bc72862ac1e92041
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2024-03-19T10:28:45Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2024-03-19T10:28:21Z"
      message: ReplicaSet "cluster-api-c22hzbr4vm" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2024-03-19T10:28:21Z"
    name: control-plane-operator
    namespace: clusters-pebble
    uid: d773fff3-de29-4a2c-abf0-3176a08d155e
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
          - clusters-pebble
          - --registry-overrides==
          image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c946a9756537bc655fffaee60ac35c78f5726236c276f1a9171b86edc084aead
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2024-03-19T10:28:45Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2024-03-19T10:28:21Z"
      message: ReplicaSet "control-plane-operator-qvkm2c92sq" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
