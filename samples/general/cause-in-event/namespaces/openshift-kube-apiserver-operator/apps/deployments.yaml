---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2024-12-31T08:34:44Z"
    name: kube-apiserver-operator
    namespace: openshift-kube-apiserver-operator
    uid: 17895bb3-5781-4418-a1de-8914e4430cd2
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:eb20abfdc1e1023c5b1a6b3cfc61c8eeef56942ece262db915c43a5ae1777343
          name: kube-apiserver-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2024-12-31T08:35:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2024-12-31T08:34:44Z"
      message: ReplicaSet "kube-apiserver-operator-zhmngmdjn9" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
