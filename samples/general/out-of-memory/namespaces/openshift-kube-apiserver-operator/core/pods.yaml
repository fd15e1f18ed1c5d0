---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-01-12T18:06:55Z"
    labels:
      app: kube-apiserver-operator
    name: kube-apiserver-operator-bqzhkr2jw6-fp8zd
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-operator-bqzhkr2jw6
      uid: 60a66fc3-0b78-4083-ac52-2114fd428644
    uid: 3ec7295a-427d-46a0-a26e-b04c1234036c
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:36ff2e7158e5b63ce968b9218f7a5bb3cea375ad4ab33c08a4d7b567cbce8dc6
      name: kube-apiserver-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-01-12T18:07:13Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-01-12T18:06:55Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:36ff2e7158e5b63ce968b9218f7a5bb3cea375ad4ab33c08a4d7b567cbce8dc6
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-01-20T20:21:55Z"
          reason: Error
          startedAt: "2025-01-12T18:11:55Z"
      name: kube-apiserver-operator
      ready: true
      restartCount: 1
      state:
        running:
          startedAt: "2025-01-20T20:22:55Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
