---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-03-18T20:47:16Z"
    labels:
      app: kube-apiserver-operator
    name: kube-apiserver-operator-ltn5mzfldl-vwr42
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-operator-ltn5mzfldl
      uid: 4a64f2fe-c538-49c2-a05f-a63453344656
    uid: 7dfc503c-4f2c-4be1-a7c5-c32687715cf0
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:aa0fe231e1b5a57453e083b9ebb252ab29783398f84416d2c740998a50405abd
      name: kube-apiserver-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:47:34Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-03-18T20:47:16Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:aa0fe231e1b5a57453e083b9ebb252ab29783398f84416d2c740998a50405abd
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-03-26T23:02:16Z"
          reason: Error
          startedAt: "2025-03-18T20:52:16Z"
      name: kube-apiserver-operator
      ready: true
      restartCount: 1
      state:
        running:
          startedAt: "2025-03-26T23:03:16Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
