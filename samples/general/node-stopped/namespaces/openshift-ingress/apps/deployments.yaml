---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-01-28T13:43:10Z"
    name: router-default
    namespace: openshift-ingress
    uid: 693a5f33-15ea-40c9-ad67-78547e437b30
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8ea8f0d24237b1eb2ee5849375f6e8d5bcb4459bd9829220884b2e45e6cbc61
          name: router
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-28T13:43:10Z"
      message: ReplicaSet "router-default-vxlrmltfv5" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 2
kind: DeploymentList
metadata:
  resourceVersion: "918273"
