---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-04-06T07:25:31Z"
    labels:
      app: kube-apiserver-operator
    name: kube-apiserver-operator-8zqnfv7tpx-nkw25
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-operator-8zqnfv7tpx
      uid: 5951a07f-ed96-45eb-a9c0-6c76ac468ef9
    uid: 7651fe3e-2521-43d6-a39f-d37de12f9c71
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1964aeacc010694577480691d326b416d28b83c2788c9392286e9ebebe61a6f1
      name: kube-apiserver-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-04-06T07:25:49Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-04-06T07:25:31Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1964aeacc010694577480691d326b416d28b83c2788c9392286e9ebebe61a6f1
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-04-14T09:40:31Z"
          reason: Error
          startedAt: "2025-04-06T07:30:31Z"
      name: kube-apiserver-operator
      ready: true
      restartCount: 1
      state:
        running:
          startedAt: "2025-04-14T09:41:31Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
