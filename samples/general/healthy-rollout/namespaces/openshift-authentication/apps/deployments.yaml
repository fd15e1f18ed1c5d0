---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-10-19T12:05:14Z"
    name: oauth-openshift
    namespace: openshift-authentication
    uid: 663ff7ca-2ae7-4615-af63-e9fb75daa265
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: oauth-openshift
    template:
      metadata:
        labels:
          app: oauth-openshift
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5a72c52839d57ed97c7f1d264dd45efbb621caab077ef3ddb74a9cbe2f418747
          name: oauth-openshift
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      message: ReplicaSet "oauth-openshift-mjlrf7xcx7" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    readyReplicas: 2
    replicas: 3
    unavailableReplicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
