---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-25T10:00:40Z"
    labels:
      app: kube-apiserver-operator
    name: kube-apiserver-operator-vms6b6t9zz-g7vsl
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-operator-vms6b6t9zz
      uid: 68393e6e-6002-4fc2-a3e4-8a102f6a97f4
    uid: c43af5dd-4ac9-4a05-a934-1b58a5e717ae
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:46ab0e688717601a64b5bab92c95f3df49d0aabdde45e343f3d3d66ebded3b40
      name: kube-apiserver-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T10:00:58Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-05-25T10:00:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:46ab0e688717601a64b5bab92c95f3df49d0aabdde45e343f3d3d66ebded3b40
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-06-02T12:15:40Z"
          reason: Error
          startedAt: "2025-05-25T10:05:40Z"
      name: kube-apiserver-operator
      ready: true
      restartCount: 1
      state:
        running:
          startedAt: "2025-06-02T12:16:40Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
