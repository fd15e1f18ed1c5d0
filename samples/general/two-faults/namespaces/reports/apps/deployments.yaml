---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-08-05T15:26:09Z"
    name: exporter
    namespace: reports
    uid: e24b5043-abb2-408b-ab50-10670189dcc8
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: exporter
    template:
      metadata:
        labels:
          app: exporter
      spec:
        containers:
        - image: registry.example.com/reports/exporter:5.20
          name: exporter
  status:
    conditions:
    - lastTransitionTime: "2025-08-05T15:26:09Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-08-05T15:36:09Z"
      message: ReplicaSet "exporter-lbqpr54dgc" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
