---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-10-19T12:05:14Z"
    labels:
      app: kube-apiserver-operator
    name: kube-apiserver-operator-kb8qznfqkk-jxlzz
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-operator-kb8qznfqkk
      uid: b1f85c1d-ae64-4c88-a4ea-f17ceb4b7e0b
    uid: ec075f58-c42b-497f-a3f7-0f2fa72cbe6e
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:07a2a05dd00a1ee407df866e58f8f2207052f0f0f58129cda8299fa9799fa53a
      name: kube-apiserver-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:05:32Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-10-19T12:05:14Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:07a2a05dd00a1ee407df866e58f8f2207052f0f0f58129cda8299fa9799fa53a
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-10-27T14:20:14Z"
          reason: Error
          startedAt: "2025-10-19T12:10:14Z"
      name: kube-apiserver-operator
      ready: true
      restartCount: 1
      state:
        running:
          startedAt: "2025-10-27T14:21:14Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
