---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-10-20T16:12:30Z"
    name: operator
    namespace: hypershift
    uid: 6f916f4d-3f30-4c1c-a1bc-ee5ccabfae85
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
          image: registry.example.com/mce/hypershift-operator@sha256:434a3153e81831f3c3f1fbbdd89e55c899861e9371462edb820d4e2a8c2c7d6e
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
      message: ReplicaSet "operator-tr6nhf2wxq" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
