---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-07-08T10:39:21Z"
    name: kube-apiserver-operator
    namespace: openshift-kube-apiserver-operator
    uid: 430e581f-1ca1-4b65-ac58-3e33549584ed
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:a11eef2fa34fed344b06813173d6432a132ebc49e6accedd3ee135386ce398dc
          name: kube-apiserver-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-07-08T10:39:45Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-08T10:39:21Z"
      message: ReplicaSet "kube-apiserver-operator-9f62c8484j" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
