---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-05-25T09:18:44Z"
    name: operator
    namespace: hypershift
    uid: 4b289d2c-59c9-4f62-a5ad-66027efacc6b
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
          image: registry.example.com/mce/hypershift-operator@sha256:6214d61c4b53b8f73552bd2b11a7b07cd7b134cb912c40cd101e8b639c013272
          name: operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-05-25T09:19:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-25T09:18:44Z"
      message: ReplicaSet "operator-fbn9l748pk" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
