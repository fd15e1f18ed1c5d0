---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-01-12T18:06:55Z"
    name: kube-apiserver-operator
    namespace: openshift-kube-apiserver-operator
    uid: d143a103-4fbd-4760-a7e5-8ec6355bc146
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver-operator
    template:
      metadata:
        labels:
          app: kube-apiserver-operator
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:36ff2e7158e5b63ce968b9218f7a5bb3cea375ad4ab33c08a4d7b567cbce8dc6
          name: kube-apiserver-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-01-12T18:07:19Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-12T18:06:55Z"
      message: ReplicaSet "kube-apiserver-operator-bqzhkr2jw6" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
