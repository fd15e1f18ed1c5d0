---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-04-29T11:18:02Z"
    name: kube-apiserver-operator
    namespace: openshift-kube-apiserver-operator
    uid: e208b9e2-5e7c-40ab-af0f-9df59c11c97a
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:eb9e7b271978fbaf592409fcb7632973db7ab427bfd867b5ba7592f2447204f2
          name: kube-apiserver-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-04-29T11:18:26Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-29T11:18:02Z"
      message: ReplicaSet "kube-apiserver-operator-z6tq8qlrlm" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
