---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-05-20T14:15:58Z"
    name: kube-apiserver-operator
    namespace: openshift-kube-apiserver-operator
    uid: 61e04ab3-1a1e-4207-ac36-ab04a22c18b6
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:cbab2b58ea9e5e875660a18efa4ad401fcc9c5f56dc995d15c2fe6bdf8dd293c
          name: kube-apiserver-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-05-20T14:16:22Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-20T14:15:58Z"
      message: ReplicaSet "kube-apiserver-operator-smvkx6rbht" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
