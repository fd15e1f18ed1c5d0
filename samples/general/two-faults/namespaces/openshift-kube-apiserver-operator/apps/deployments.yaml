---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-07-27T16:30:09Z"
    name: kube-apiserver-operator
    namespace: openshift-kube-apiserver-operator
    uid: defcb62b-3ed1-4250-ae39-26231f2652c6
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:b31f9d35eaa4234f6ce08b0253b227630642214a25e76a733cab45ea1c7af9db
          name: kube-apiserver-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-07-27T16:30:33Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-27T16:30:09Z"
      message: ReplicaSet "kube-apiserver-operator-wg59xdl8bl" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
