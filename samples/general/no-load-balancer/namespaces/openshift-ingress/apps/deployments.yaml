---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-05-29T13:15:58Z"
    name: router-default
    namespace: openshift-ingress
    uid: 22937dbc-c2b4-4940-a79c-b6bc9e1eedfc
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: router-default
    template:
      metadata:
        labels:
          app: router-default
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:d94ce2ee1b0b649d80503360c07876930f60b33623152b9c4dde6da0ca3f2026
          name: router
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2025-05-29T13:16:22Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-29T13:15:58Z"
      message: ReplicaSet "router-default-c5n5bpz529" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
kind: DeploymentList
metadata:
  resourceVersion: "918273"
