---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-01-28T13:43:10Z"
    labels:
      app: kube-apiserver-operator
    name: kube-apiserver-operator-vczbj9z8pn-lrvbb
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-operator-vczbj9z8pn
      uid: f2fbeb10-2e1c-4538-abfc-5a2a475e06d1
    uid: b8ea9e0e-826a-48a1-a2a7-a9331c869cbc
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:61a34936a8f29abb0b5bed8daca6f549f82e672511317e9961798fc2c81bc60b
      name: kube-apiserver-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:43:28Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-01-28T13:43:10Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:61a34936a8f29abb0b5bed8daca6f549f82e672511317e9961798fc2c81bc60b
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-02-05T15:58:10Z"
          reason: Error
          startedAt: "2025-01-28T13:48:10Z"
      name: kube-apiserver-operator
      ready: true
      restartCount: 1
      state:
        running:
          startedAt: "2025-02-05T15:59:10Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
