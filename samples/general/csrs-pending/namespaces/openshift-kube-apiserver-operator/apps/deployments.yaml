---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-10-04T05:51:26Z"
    name: kube-apiserver-operator
    namespace: openshift-kube-apiserver-operator
    uid: a79bc0ee-67d1-4f9d-af1e-3073c09bef65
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:a24078d3e62ab8d9d3b7b05d08d411f6237e83ecd69db20984c937be0b8abb09
          name: kube-apiserver-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-10-04T05:51:50Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-04T05:51:26Z"
      message: ReplicaSet "kube-apiserver-operator-bnq5st5c54" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
