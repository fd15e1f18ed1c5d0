---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-11-19T13:46:30Z"
    name: service-ca-operator
    namespace: openshift-service-ca-operator
    uid: eec2e0eb-faf0-432e-a971-6ca432e3de20
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: service-ca-operator
    template:
      metadata:
        labels:
          app: service-ca-operator
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5dc0f0e9ab211576b5328b5099b3117f5797a9863d92bf5e37f06d471779a42b
          name: service-ca-operator
        hostUsers: false
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:46:30Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-11-19T13:56:30Z"
      message: ReplicaSet "service-ca-operator-qf7wmj4nz6" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
