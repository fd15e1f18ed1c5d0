---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-20T14:15:58Z"
    labels:
      app: kube-apiserver-operator
    name: kube-apiserver-operator-smvkx6rbht-m8kh2
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-operator-smvkx6rbht
      uid: 6082ab4a-15da-41dc-a4af-bd9e2c83d20a
    uid: c3986cc7-73ec-4c1c-ab92-c13c7aa6f021
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:cbab2b58ea9e5e875660a18efa4ad401fcc9c5f56dc995d15c2fe6bdf8dd293c
      name: kube-apiserver-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-05-20T14:16:16Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-05-20T14:15:58Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:cbab2b58ea9e5e875660a18efa4ad401fcc9c5f56dc995d15c2fe6bdf8dd293c
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-05-28T16:30:58Z"
          reason: Error
          startedAt: "2025-05-20T14:20:58Z"
      name: kube-apiserver-operator
      ready: true
      restartCount: 1
      state:
        running:
          startedAt: "2025-05-28T16:31:58Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
