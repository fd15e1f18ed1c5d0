---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-09-14T19:17:37Z"
    name: cloud-credential-operator
    namespace: openshift-cloud-credential-operator
    uid: 9d9f5e37-b473-449d-ad2d-b02e3e59a8e2
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cloud-credential-operator
    template:
      metadata:
        labels:
          app: cloud-credential-operator
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:0fdd4c11af9cf4761deaba5b50b1effe344d5cd97b9fa0ce906ad4f3ced69ffa
          name: cloud-credential-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-09-14T19:18:01Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-14T19:17:37Z"
      message: ReplicaSet "cloud-credential-operator-th5wr4cndx" has successfully
        progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
