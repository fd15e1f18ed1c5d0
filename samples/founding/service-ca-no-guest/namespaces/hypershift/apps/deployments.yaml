---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-10-20T16:12:30Z"
    name: operator
    namespace: hypershift
    uid: 83d9c601-b9ef-496b-acca-36d21313081e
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
          image: registry.example.com/mce/hypershift-operator@sha256:3fa24c5cc09ae96243b50a2067fa40f9facbaf27e350a3a2d6b7c3514bd70658
          name: operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-10-20T16:12:54Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-20T16:12:30Z"
      message: ReplicaSet "operator-r4l66wbv8w" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
