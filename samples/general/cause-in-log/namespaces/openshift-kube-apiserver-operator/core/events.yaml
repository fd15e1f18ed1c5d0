---
apiVersion: v1
items:
- apiVersion: v1
  count: 3
  firstTimestamp: "2025-09-22T21:32:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-operator-qzvvp7pmzg-v85wk
    namespace: openshift-kube-apiserver-operator
    uid: 6b50ae75-a7d5-49fa-aa8b-4e1bc66c72ef
  kind: Event
  lastTimestamp: "2025-09-22T21:33:37Z"
  message: 'Readiness probe failed: Get "https://10.128.0.14:8443/healthz": dial tcp
    10.128.0.14:8443: connect: connection refused'
  metadata:
    creationTimestamp: "2025-09-22T21:32:37Z"
    name: kube-apiserver-operator-qzvvp7pmzg-v85wk.18d8817aef9dc735
    namespace: openshift-kube-apiserver-operator
    uid: f31bbf18-8aee-4f59-aab9-b98fb7e5bdb5
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
