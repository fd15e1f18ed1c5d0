---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-09-14T19:17:37Z"
    labels:
      app: kube-apiserver-operator
    name: kube-apiserver-operator-qzvvp7pmzg-v85wk
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-operator-qzvvp7pmzg
      uid: c7627f45-e39a-452b-a3dd-1c95dedd8f44
    uid: 6b50ae75-a7d5-49fa-aa8b-4e1bc66c72ef
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:937f619777f0e3754904c08ae1756d548db1fd14e2e76ff2f513c342f9497533
      name: kube-apiserver-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-09-14T19:17:55Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-14T19:17:37Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:937f619777f0e3754904c08ae1756d548db1fd14e2e76ff2f513c342f9497533
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-09-22T21:32:37Z"
          reason: Error
          startedAt: "2025-09-14T19:22:37Z"
      name: kube-apiserver-operator
      ready: true
      restartCount: 1
      state:
        running:
          startedAt: "2025-09-22T21:33:37Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
