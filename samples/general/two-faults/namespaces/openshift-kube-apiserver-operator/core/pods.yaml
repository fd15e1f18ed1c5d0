---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-07-27T16:30:09Z"
    labels:
      app: kube-apiserver-operator
    name: kube-apiserver-operator-wg59xdl8bl-9975t
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-operator-wg59xdl8bl
      uid: 827f220c-e327-4ede-a3f3-d683510cbaff
    uid: 1e4acbbc-0d9e-4b09-ace2-6a616a131740
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:b31f9d35eaa4234f6ce08b0253b227630642214a25e76a733cab45ea1c7af9db
      name: kube-apiserver-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-07-27T16:30:27Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-07-27T16:30:09Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:b31f9d35eaa4234f6ce08b0253b227630642214a25e76a733cab45ea1c7af9db
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-08-04T18:45:09Z"
          reason: Error
          startedAt: "2025-07-27T16:35:09Z"
      name: kube-apiserver-operator
      ready: true
      restartCount: 1
      state:
        running:
          startedAt: "2025-08-04T18:46:09Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
