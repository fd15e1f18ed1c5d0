---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-10-04T05:51:26Z"
    labels:
      app: kube-apiserver-operator
    name: kube-apiserver-operator-bnq5st5c54-tvtbk
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-operator-bnq5st5c54
      uid: d70231e3-8174-4669-a270-c97f10920d99
    uid: dd60ccc1-4e97-439e-a954-d373d2a19bb9
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:a24078d3e62ab8d9d3b7b05d08d411f6237e83ecd69db20984c937be0b8abb09
      name: kube-apiserver-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-10-04T05:51:44Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-10-04T05:51:26Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:a24078d3e62ab8d9d3b7b05d08d411f6237e83ecd69db20984c937be0b8abb09
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-10-12T08:06:26Z"
          reason: Error
          startedAt: "2025-10-04T05:56:26Z"
      name: kube-apiserver-operator
      ready: true
      restartCount: 1
      state:
        running:
          startedAt: "2025-10-12T08:07:26Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
