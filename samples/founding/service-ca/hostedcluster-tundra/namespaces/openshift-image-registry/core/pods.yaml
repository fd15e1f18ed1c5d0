---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-11-19T13:53:30Z"
    labels:
      app: image-registry
    name: image-registry-lcqwlgpvxg-zfvzp
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: image-registry-lcqwlgpvxg
      uid: 758a3e2d-3603-4d84-a56c-ca88c8458053
    uid: 4607a2da-c7f1-4cf4-ae12-37181ccc02c7
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c5529347e0dc266163dc24bac7f09e75ab66b7a2738c94ae11b790c255ba9984
      name: image-registry
    nodeName: guest-0
    volumes:
    - name: registry-tls
      secret:
        secretName: image-registry-tls
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:53:30Z"
      message: 'containers with unready status: [image-registry]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-11-19T13:53:30Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:c5529347e0dc266163dc24bac7f09e75ab66b7a2738c94ae11b790c255ba9984
      name: image-registry
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
kind: PodList
metadata:
  resourceVersion: "918273"
