---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2024-02-18T11:33:21Z"
    name: operator
    namespace: hypershift
    uid: e545823c-4f23-4b8b-a2b3-38a3cdb486cc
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
          image: registry.example.com/mce/hypershift-operator@sha256:a4ed0df67d7c8216bfd2e52a4e713bcfc504343529b9d25ab8fde4cbba7e92dd
          name: operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2024-02-18T11:33:45Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2024-02-18T11:33:21Z"
      message: ReplicaSet "operator-zdkdk8ksxt" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
