---
apiVersion: v1
items:
- apiVersion: v1
  count: 12
  firstTimestamp: "2025-06-12T14:35:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: insights-operator-xprv56xqlz-qf5rl
    namespace: openshift-insights
    uid: 5d9d73b5-7d25-4e97-a639-4149a89a369d
  kind: Event
  lastTimestamp: "2025-06-12T15:16:03Z"
  message: 'Failed to pull image "mirror.domain0000000001:8443/ocp/release@sha256:901fff9990725790cdd8a19a1aa0069b08a10bb0d9f98bb3b9ba9eacbe6baa40":
    pinging container registry mirror.domain0000000001:8443: Get "https://mirror.domain0000000001:8443/v2/":
    dial tcp x-ipv4-0000000009-x:8443: connect: no route to host'
  metadata:
    creationTimestamp: "2025-06-12T14:35:09Z"
    name: insights-operator-xprv56xqlz-qf5rl.1811b6d7dc7a815f
    namespace: openshift-insights
    uid: 754adf52-07db-4414-a63b-c2e74f277c6d
  reason: Failed
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 189
  firstTimestamp: "2025-06-12T14:35:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: insights-operator-xprv56xqlz-qf5rl
    namespace: openshift-insights
    uid: 5d9d73b5-7d25-4e97-a639-4149a89a369d
  kind: Event
  lastTimestamp: "2025-06-12T15:18:39Z"
  message: Back-off pulling image "mirror.domain0000000001:8443/ocp/release@sha256:901fff9990725790cdd8a19a1aa0069b08a10bb0d9f98bb3b9ba9eacbe6baa40"
  metadata:
    creationTimestamp: "2025-06-12T14:35:15Z"
    name: insights-operator-xprv56xqlz-qf5rl.182bf06c85041465
    namespace: openshift-insights
    uid: 8975d88e-c692-4a95-a1fc-125ffc5fb26e
  reason: BackOff
  source:
    component: kubelet
  type: Normal
kind: EventList
metadata:
  resourceVersion: "918273"
