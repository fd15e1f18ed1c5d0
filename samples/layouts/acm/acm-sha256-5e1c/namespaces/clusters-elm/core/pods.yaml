---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-04-27T13:11:50Z"
    labels:
      app: control-plane-operator
    name: control-plane-operator-p57k9n7r2g-mbjv7
    namespace: clusters-elm
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-p57k9n7r2g
      uid: 8964981e-6f4d-4125-ac8b-2767eddfadb7
    uid: e8523cd6-f6ba-42c8-ae69-cd3102175c2b
  spec:
    containers:
    - args:
      - run
      - --namespace
      - clusters-elm
      - --registry-overrides==
      image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c8b8188e1a0a84af14a6611c5488a98f32a0dc3cd62150e0204830c01b9f44a1
      name: control-plane-operator
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-04-27T13:12:08Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-04-27T13:11:50Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c8b8188e1a0a84af14a6611c5488a98f32a0dc3cd62150e0204830c01b9f44a1
      name: control-plane-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-04-27T13:12:02Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-04-27T13:11:50Z"
    labels:
      app: kube-apiserver
    name: kube-apiserver-l9l74f7spl-vkc79
    namespace: clusters-elm
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-l9l74f7spl
      uid: d1bc6c88-7b3a-40a3-ae3b-e84670cab3d0
    uid: a4e630f3-41f8-4790-a230-91137520eba5
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:74d7c59fd2f64ee6ad8f02b2956ca870f1baaaefe87aab56639fcbfe33967ca5
      name: kube-apiserver
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-04-27T13:12:08Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-04-27T13:11:50Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:74d7c59fd2f64ee6ad8f02b2956ca870f1baaaefe87aab56639fcbfe33967ca5
      name: kube-apiserver
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-04-27T13:12:02Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-04-29T12:35:50Z"
    labels:
      app: oauth-openshift
    name: oauth-openshift-6jnp4z6sct-282b4
    namespace: clusters-elm
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: oauth-openshift-6jnp4z6sct
      uid: 5e286ca2-e89b-45ba-a0bf-a4fff5fd3edd
    uid: ad0d1158-58da-4a33-a134-80fd81f96336
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:32a825c84bd0320ed9cc021d9968392075a46e83b406874576b43e3c9b75efee
      name: oauth-openshift
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T12:35:50Z"
      message: 'containers with unready status: [oauth-openshift]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-04-29T12:35:50Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:32a825c84bd0320ed9cc021d9968392075a46e83b406874576b43e3c9b75efee
      lastState:
        terminated:
          exitCode: 255
          finishedAt: "2025-04-29T13:06:50Z"
          reason: Error
          startedAt: "2025-04-29T13:06:47Z"
      name: oauth-openshift
      ready: false
      restartCount: 11
      state:
        waiting:
          message: back-off 5m0s restarting failed container=oauth-openshift pod=oauth-openshift-6jnp4z6sct-282b4_clusters-elm(ad0d1158-58da-4a33-a134-80fd81f96336)
          reason: CrashLoopBackOff
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
