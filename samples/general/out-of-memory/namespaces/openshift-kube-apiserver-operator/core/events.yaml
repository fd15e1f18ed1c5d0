---
apiVersion: v1
items:
- apiVersion: v1
  count: 3
  firstTimestamp: "2025-01-20T20:21:55Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-operator-bqzhkr2jw6-fp8zd
    namespace: openshift-kube-apiserver-operator
    uid: 3ec7295a-427d-46a0-a26e-b04c1234036c
  kind: Event
  lastTimestamp: "2025-01-20T20:22:55Z"
  message: 'Readiness probe failed: Get "https://10.128.0.14:8443/healthz": dial tcp
    10.128.0.14:8443: connect: connection refused'
  metadata:
    creationTimestamp: "2025-01-20T20:21:55Z"
    name: kube-apiserver-operator-bqzhkr2jw6-fp8zd.1888f5d8550c79a0
    namespace: openshift-kube-apiserver-operator
    uid: 403c4a4b-c98d-4cca-a481-b007ab00fb1b
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
