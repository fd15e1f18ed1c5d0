apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2025-11-04T14:10:15Z"
  name: relay
  namespace: mail
  uid: 8a2c8dbd-7e36-4f5f-acda-cc0fd193f985
spec:
  replicas: 1
  selector:
    matchLabels:
      app: relay
  template:
    metadata:
      labels:
        app: relay
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: smtp-login
        image: registry.example.com/mail/relay:1.14
        name: relay
status:
  conditions:
  - lastTransitionTime: "2025-11-04T14:10:15Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2025-11-04T14:20:15Z"
    message: ReplicaSet "relay-bdtfbz7lgp" has timed out progressing.
    reason: ProgressDeadlineExceeded
    status: "False"
    type: Progressing
  replicas: 1
  unavailableReplicas: 1
  updatedReplicas: 1
