---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-09-14T19:17:37Z"
    labels:
      app: cloud-credential-operator
    name: cloud-credential-operator-th5wr4cndx-p8wkt
    namespace: openshift-cloud-credential-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cloud-credential-operator-th5wr4cndx
      uid: 401023de-d49c-4211-ac7e-555faf49899f
    uid: fcd0cfc4-eceb-483e-ad6c-08edc34f157a
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:0fdd4c11af9cf4761deaba5b50b1effe344d5cd97b9fa0ce906ad4f3ced69ffa
      name: cloud-credential-operator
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
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:0fdd4c11af9cf4761deaba5b50b1effe344d5cd97b9fa0ce906ad4f3ced69ffa
      name: cloud-credential-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-09-14T19:17:49Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
