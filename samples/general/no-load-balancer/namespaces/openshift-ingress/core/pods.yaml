---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-29T13:15:58Z"
    labels:
      app: router-default
    name: router-default-c5n5bpz529-fphf7
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: router-default-c5n5bpz529
      uid: 3427db71-fc04-4fa6-a270-b74c87fc7892
    uid: dee93a36-86b0-4799-afba-f00852e6d554
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:d94ce2ee1b0b649d80503360c07876930f60b33623152b9c4dde6da0ca3f2026
      name: router
    nodeName: worker-1
  status:
    conditions:
    - lastTransitionTime: "2025-05-29T13:16:16Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-05-29T13:15:58Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:d94ce2ee1b0b649d80503360c07876930f60b33623152b9c4dde6da0ca3f2026
      name: router
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-05-29T13:16:10Z"
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-05-29T13:15:58Z"
    labels:
      app: router-default
    name: router-default-c5n5bpz529-tzn88
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: router-default-c5n5bpz529
      uid: 3427db71-fc04-4fa6-a270-b74c87fc7892
    uid: 759dd1b9-bade-4b56-a601-f6ad898231ab
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:d94ce2ee1b0b649d80503360c07876930f60b33623152b9c4dde6da0ca3f2026
      name: router
    nodeName: worker-0
  status:
    conditions:
    - lastTransitionTime: "2025-05-29T13:16:16Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-05-29T13:15:58Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:d94ce2ee1b0b649d80503360c07876930f60b33623152b9c4dde6da0ca3f2026
      name: router
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2025-05-29T13:16:10Z"
    phase: Running
kind: PodList
metadata:
  resourceVersion: "918273"
