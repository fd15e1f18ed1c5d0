---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-03-30T13:08:50Z"
    name: operator
    namespace: hypershift
    uid: 33d1b0d6-7e12-42fa-a0c3-80ac33c4c7a6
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
          image: registry.example.com/mce/hypershift-operator@sha256:e1812deb09de3c1d7dcb6075480fc369ac406be195eacd2d250ca74d9afb40e3
          name: operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-03-30T13:09:14Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-03-30T13:08:50Z"
      message: ReplicaSet "operator-p7fdtmq58g" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
