---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-04-29T11:18:02Z"
    labels:
      app: kube-apiserver-operator
    name: kube-apiserver-operator-z6tq8qlrlm-g686t
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-operator-z6tq8qlrlm
      uid: 1852efe6-689e-4153-a32b-8dcf7d8f8ec7
    uid: 76535130-c369-4663-af8e-4a19bee804c8
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:eb9e7b271978fbaf592409fcb7632973db7ab427bfd867b5ba7592f2447204f2
      name: kube-apiserver-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T11:18:20Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-04-29T11:18:02Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:eb9e7b271978fbaf592409fcb7632973db7ab427bfd867b5ba7592f2447204f2
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-05-07T13:33:02Z"
          reason: Error
          startedAt: "2025-04-29T11:23:02Z"
      name: kube-apiserver-operator
      ready: true
      restartCount: 1
      state:
        running:
          startedAt: "2025-05-07T13:34:02Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
