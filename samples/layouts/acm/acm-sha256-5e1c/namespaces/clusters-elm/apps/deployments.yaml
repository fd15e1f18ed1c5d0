---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-04-27T13:11:50Z"
    name: control-plane-operator
    namespace: clusters-elm
    uid: 74ab863f-ef42-4211-aa78-b39f0edc514e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
    template:
      metadata:
        labels:
          app: control-plane-operator
      spec:
        containers:
        - args:
          - run
          - --namespace
          - clusters-elm
          - --registry-overrides==
          image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c8b8188e1a0a84af14a6611c5488a98f32a0dc3cd62150e0204830c01b9f44a1
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-04-27T13:12:14Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-27T13:11:50Z"
      message: ReplicaSet "control-plane-operator-p57k9n7r2g" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-04-27T13:11:50Z"
    name: kube-apiserver
    namespace: clusters-elm
    uid: b1b7a0b5-9396-46f8-a8e1-58eb3591d71d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
    template:
      metadata:
        labels:
          app: kube-apiserver
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:74d7c59fd2f64ee6ad8f02b2956ca870f1baaaefe87aab56639fcbfe33967ca5
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2025-04-27T13:12:14Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-27T13:11:50Z"
      message: ReplicaSet "kube-apiserver-l9l74f7spl" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2025-04-29T12:35:50Z"
    name: oauth-openshift
    namespace: clusters-elm
    uid: 7c9e02d5-c5d7-4e07-a765-653881af8ae3
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: oauth-openshift
    template:
      metadata:
        labels:
          app: oauth-openshift
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:32a825c84bd0320ed9cc021d9968392075a46e83b406874576b43e3c9b75efee
          name: oauth-openshift
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T12:35:50Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2025-04-29T12:45:50Z"
      message: ReplicaSet "oauth-openshift-6jnp4z6sct" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata:
  resourceVersion: "918273"
