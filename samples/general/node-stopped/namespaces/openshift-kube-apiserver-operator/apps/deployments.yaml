---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-01-28T13:43:10Z"
    name: kube-apiserver-operator
    namespace: openshift-kube-apiserver-operator
    uid: d2c61303-91b5-493c-a899-c363bbdfe2c3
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:61a34936a8f29abb0b5bed8daca6f549f82e672511317e9961798fc2c81bc60b
          name: kube-apiserver-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-01-28T13:43:34Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-28T13:43:10Z"
      message: ReplicaSet "kube-apiserver-operator-vczbj9z8pn" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
