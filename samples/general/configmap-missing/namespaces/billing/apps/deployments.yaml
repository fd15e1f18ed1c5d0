---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-05-08T10:39:02Z"
    name: invoicer
    namespace: billing
    uid: 768e199c-0dc1-4008-a1c0-0612e158012c
  spec:
    replicas: 50
    selector:
      matchLabels:
        app: invoicer
    template:
      metadata:
        labels:
          app: invoicer
      spec:
        containers:
        - image: registry.example.com/billing/invoicer:7.3
          name: invoicer
        volumes:
        - configMap:
            name: tax-rates
          name: rates
  status:
    conditions:
    - lastTransitionTime: "2025-05-08T10:39:02Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-05-08T10:49:02Z"
      message: ReplicaSet "invoicer-8n4m9x6ds9" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    replicas: 50
    unavailableReplicas: 50
    updatedReplicas: 50
kind: DeploymentList
metadata:
  resourceVersion: "918273"
