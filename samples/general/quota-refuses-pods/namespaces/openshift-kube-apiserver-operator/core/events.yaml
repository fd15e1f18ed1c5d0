---
apiVersion: v1
items:
- apiVersion: v1
  count: 3
  firstTimestamp: "2025-07-16T12:54:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-operator-9f62c8484j-2wxcb
    namespace: openshift-kube-apiserver-operator
    uid: 985fde45-c120-4d5a-ac5f-3fbfd9566bf0
  kind: Event
  lastTimestamp: "2025-07-16T12:55:21Z"
  message: 'Readiness probe failed: Get "https://10.128.0.14:8443/healthz": dial tcp
    10.128.0.14:8443: connect: connection refused'
  metadata:
    creationTimestamp: "2025-07-16T12:54:21Z"
    name: kube-apiserver-operator-9f62c8484j-2wxcb.1894fbaef89e0f92
    namespace: openshift-kube-apiserver-operator
    uid: 40a2d2af-9adc-4d7e-ac04-1df55ba0828b
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
