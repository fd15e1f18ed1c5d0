---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-06-02T15:51:19Z"
    name: operator
    namespace: hypershift
    uid: fb8a70af-1600-4d12-a605-df193c48a00d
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
          image: registry.example.com/mce/hypershift-operator@sha256:51d78a7c7a59761af5c1c0889c05845cefeaf6750fbd298ccd0568ce9316d878
          name: operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-06-02T15:51:43Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-06-02T15:51:19Z"
      message: ReplicaSet "operator-8xq49km786" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
