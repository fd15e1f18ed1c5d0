---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-02-09T22:08:33Z"
    labels:
      app: kube-apiserver-operator
    name: kube-apiserver-operator-kc4z2bk6kp-bbc5v
    namespace: openshift-kube-apiserver-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-operator-kc4z2bk6kp
      uid: 666ab68b-6ac5-41d3-a1a2-3131dbab7777
    uid: b78e66e3-c48c-4350-a345-87f288fcaf66
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3d52d2492fbd7317225cb28e50f333e184a3f55125199ff6f7890228ceb23dcb
      name: kube-apiserver-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: "2025-02-09T22:08:51Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-02-09T22:08:33Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:3d52d2492fbd7317225cb28e50f333e184a3f55125199ff6f7890228ceb23dcb
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2025-02-18T00:23:33Z"
          reason: Error
          startedAt: "2025-02-09T22:13:33Z"
      name: kube-apiserver-operator
      ready: true
      restartCount: 1
      state:
        running:
          startedAt: "2025-02-18T00:24:33Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
