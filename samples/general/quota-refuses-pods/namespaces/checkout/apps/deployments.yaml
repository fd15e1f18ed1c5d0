---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-07-08T10:39:21Z"
    name: payments
    namespace: checkout
    uid: aaa5d38c-02ed-42f0-adf9-e3e50f625fdb
  spec:
    replicas: 5
    selector:
      matchLabels:
        app: payments
    template:
      metadata:
        labels:
          app: payments
      spec:
        containers:
        - image: registry.example.com/shop/payments:3.8.1
          name: payments
          resources:
            requests:
              cpu: "2"
              memory: 1Gi
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2025-07-17T09:54:21Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-07-08T10:49:21Z"
      message: ReplicaSet "payments-szsg84c8zj" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    - lastTransitionTime: "2025-07-17T09:54:21Z"
      message: 'pods "payments-szsg84c8zj-s2z4q" is forbidden: exceeded quota: team-compute,
        requested: requests.cpu=2, used: requests.cpu=4, limited: requests.cpu=5'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    readyReplicas: 2
    replicas: 2
    unavailableReplicas: 3
    updatedReplicas: 2
kind: DeploymentList
metadata:
  resourceVersion: "918273"
