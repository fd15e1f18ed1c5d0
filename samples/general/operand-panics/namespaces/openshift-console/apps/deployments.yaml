---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-04-15T06:38:31Z"
    name: console
    namespace: openshift-console
    uid: c633eac9-6f7d-4238-a09a-f0c020be9611
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: console
    template:
      metadata:
        labels:
          app: console
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:9d7481a17ad203f830b2a8d927690f81b4de82d41d644ba23e0235040cfed325
          name: console
  status:
    conditions:
    - lastTransitionTime: "2025-04-15T06:38:31Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-04-15T06:48:31Z"
      message: ReplicaSet "console-5l49s4fh4v" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    replicas: 2
    unavailableReplicas: 2
    updatedReplicas: 2
kind: DeploymentList
metadata:
  resourceVersion: "918273"
