---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-07-21T06:09:47Z"
    name: operator
    namespace: hypershift
    uid: b4ac5411-2faf-435e-ab41-8001928844ea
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
          image: registry.example.com/mce/hypershift-operator@sha256:33a3eb9a8d01ef0fbeaf157144a7b81a803015f813ab642942a5eb9413745742
          name: operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-07-21T06:10:11Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-21T06:09:47Z"
      message: ReplicaSet "operator-qkvjml9kmk" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
