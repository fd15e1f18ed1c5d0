---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2024-07-14T14:26:40Z"
    name: operator
    namespace: hypershift
    uid: c0d54bd8-390b-4a9d-a1cd-824c9336a83b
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
          image: registry.example.com/mce/hypershift-operator@sha256:0b7e7d2616f5c7836f27ac23820a14b6495dbab5ab98342eaff6ad5b86ce9a3a
          name: operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2024-07-14T14:27:04Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2024-07-14T14:26:40Z"
      message: ReplicaSet "operator-8g987f4m4n" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
