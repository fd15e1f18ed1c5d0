---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-12-15T10:05:12Z"
    name: operator
    namespace: hypershift
    uid: 4db2412d-94b5-4908-ad93-e16733701c8c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
    template:
      metadata:
        labels:
          app: operator
      spec:
        containers:
        - args:
          - run
          - --namespace=hypershift
          - --registry-overrides=quay.io/openshift-release-dev/ocp-release=mirror.example.com/ocp/release,quay.io/openshift-release-dev/ocp-v4.0-art-dev=mirror.example.com/ocp/art-dev
          image: registry.example.com/mce/hypershift-operator@sha256:563ceb3a211ef9d28a6a450b74536ab4be84a06fc80c5e763ab8ecafc80c308a
          name: operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-12-15T10:05:36Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-12-15T10:05:12Z"
      message: ReplicaSet "operator-c5dfswln9b" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
