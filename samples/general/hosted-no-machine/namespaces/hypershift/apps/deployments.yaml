---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-08-10T12:30:08Z"
    name: operator
    namespace: hypershift
    uid: 0bcbda43-a7b7-4346-ad69-04297d373297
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
          image: registry.example.com/mce/hypershift-operator@sha256:549d7823ca316e3178dff4563c7ae3b7c0020d5177e0967888373772826b7f15
          name: operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-08-10T12:30:32Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-08-10T12:30:08Z"
      message: ReplicaSet "operator-9pmbzf5g8v" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
