---
apiVersion: v1
items:
- apiVersion: v1
  count: 3
  firstTimestamp: "2025-02-05T15:58:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-operator-vczbj9z8pn-lrvbb
    namespace: openshift-kube-apiserver-operator
    uid: b8ea9e0e-826a-48a1-a2a7-a9331c869cbc
  kind: Event
  lastTimestamp: "2025-02-05T15:59:10Z"
  message: 'Readiness probe failed: Get "https://10.128.0.14:8443/healthz": dial tcp
    10.128.0.14:8443: connect: connection refused'
  metadata:
    creationTimestamp: "2025-02-05T15:58:10Z"
    name: kube-apiserver-operator-vczbj9z8pn-lrvbb.1804fae941e359fa
    namespace: openshift-kube-apiserver-operator
    uid: d3799f34-d721-47b2-a5f6-2943ba9f88a4
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
