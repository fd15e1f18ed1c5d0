---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-07-08T10:39:21Z"
    labels:
      app: kube-apiserver-operator
    name: kube-apiserver-operator-9f62c8484j-2wxcb
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-operator-9f62c8484j
      uid: cc1e0718-969f-45e0-a917-11486a8cdf0c
    uid: 985fde45-c120-4d5a-ac5f-3fbfd9566bf0
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:a11eef2fa34fed344b06813173d6432a132ebc49e6accedd3ee135386ce398dc
      name: kube-apiserver-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T10:39:39Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-07-08T10:39:21Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:a11eef2fa34fed344b06813173d6432a132ebc49e6accedd3ee135386ce398dc
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-07-16T12:54:21Z"
          reason: Error
          startedAt: "2025-07-08T10:44:21Z"
      name: kube-apiserver-operator
      ready: true
      restartCount: 1
      state:
        running:
          startedAt: "2025-07-16T12:55:21Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
