---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-02-09T22:08:33Z"
    name: kube-apiserver-operator
    namespace: openshift-kube-apiserver-operator
    uid: 1b8b21d0-1766-4352-ae94-243ccbe40ea9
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3d52d2492fbd7317225cb28e50f333e184a3f55125199ff6f7890228ceb23dcb
          name: kube-apiserver-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-02-09T22:08:57Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-09T22:08:33Z"
      message: ReplicaSet "kube-apiserver-operator-kc4z2bk6kp" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
