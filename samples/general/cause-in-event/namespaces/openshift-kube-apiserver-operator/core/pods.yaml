---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-12-31T08:34:44Z"
    labels:
      app: kube-apiserver-operator
    name: kube-apiserver-operator-zhmngmdjn9-czkl9
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-operator-zhmngmdjn9
      uid: 38c50f3b-a856-4d38-a2ed-e345ab3a97a2
    uid: e5b93b0c-0d5d-4606-ab17-a1b8f2d2ebeb
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:eb20abfdc1e1023c5b1a6b3cfc61c8eeef56942ece262db915c43a5ae1777343
      name: kube-apiserver-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2024-12-31T08:35:02Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2024-12-31T08:34:44Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:eb20abfdc1e1023c5b1a6b3cfc61c8eeef56942ece262db915c43a5ae1777343
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-01-08T10:49:44Z"
          reason: Error
          startedAt: "2024-12-31T08:39:44Z"
      name: kube-apiserver-operator
      ready: true
      restartCount: 1
      state:
        running:
          startedAt: "2025-01-08T10:50:44Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
