---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-05-25T10:00:40Z"
    name: kube-apiserver-operator
    namespace: openshift-kube-apiserver-operator
    uid: 1dd7ad2c-a0bc-43b4-a573-1d9814ddc2fa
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:46ab0e688717601a64b5bab92c95f3df49d0aabdde45e343f3d3d66ebded3b40
          name: kube-apiserver-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-05-25T10:01:04Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-25T10:00:40Z"
      message: ReplicaSet "kube-apiserver-operator-vms6b6t9zz" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
