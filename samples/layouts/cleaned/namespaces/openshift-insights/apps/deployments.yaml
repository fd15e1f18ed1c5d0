---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-06-12T14:35:03Z"
    name: insights-operator
    namespace: openshift-insights
    uid: 42f4bf44-95d2-4064-a74d-29d5fc17e3f7
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: insights-operator
    template:
      metadata:
        labels:
          app: insights-operator
      spec:
        containers:
        - image: mirror.domain0000000001:8443/ocp/release@sha256:901fff9990725790cdd8a19a1aa0069b08a10bb0d9f98bb3b9ba9eacbe6baa40
          name: insights-operator
  status:
    conditions:
    - lastTransitionTime: "2025-06-12T14:35:03Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-06-12T14:45:03Z"
      message: ReplicaSet "insights-operator-xprv56xqlz" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
