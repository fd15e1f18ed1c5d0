---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2025-06-12T14:35:03Z"
    labels:
      app: insights-operator
    name: insights-operator-xprv56xqlz-qf5rl
    namespace: openshift-insights
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: insights-operator-xprv56xqlz
      uid: 6cdc937b-3d88-42b0-a60c-8f1b325371c8
    uid: 5d9d73b5-7d25-4e97-a639-4149a89a369d
  spec:
    containers:
    - image: mirror.domain0000000001:8443/ocp/release@sha256:901fff9990725790cdd8a19a1aa0069b08a10bb0d9f98bb3b9ba9eacbe6baa40
      name: insights-operator
    nodeName: ip-x-ipv4-0000000001-x
  status:
    conditions:
    - lastTransitionTime: "2025-06-12T14:35:03Z"
      message: 'containers with unready status: [insights-operator]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-06-12T14:35:03Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: mirror.domain0000000001:8443/ocp/release@sha256:901fff9990725790cdd8a19a1aa0069b08a10bb0d9f98bb3b9ba9eacbe6baa40
      name: insights-operator
      ready: false
      restartCount: 0
      state:
        waiting:
          message: Back-off pulling image "mirror.domain0000000001:8443/ocp/release@sha256:901fff9990725790cdd8a19a1aa0069b08a10bb0d9f98bb3b9ba9eacbe6baa40"
          reason: ImagePullBackOff
    phase: Pending
kind: PodList
metadata:
  resourceVersion: "918273"
