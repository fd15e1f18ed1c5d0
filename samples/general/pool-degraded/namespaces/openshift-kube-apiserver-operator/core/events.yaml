---
apiVersion: v1
items:
- apiVersion: v1
  count: 3
  firstTimestamp: "2025-03-26T23:02:16Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-operator-ltn5mzfldl-vwr42
    namespace: openshift-kube-apiserver-operator
    uid: 7dfc503c-4f2c-4be1-a7c5-c32687715cf0
  kind: Event
  lastTimestamp: "2025-03-26T23:03:16Z"
  message: 'Readiness probe failed: Get "https://10.128.0.14:8443/healthz": dial tcp
    10.128.0.14:8443: connect: connection refused'
  metadata:
    creationTimestamp: "2025-03-26T23:02:16Z"
    name: kube-apiserver-operator-ltn5mzfldl-vwr42.189c45e3527a99c3
    namespace: openshift-kube-apiserver-operator
    uid: e53662ad-1704-40df-aedd-07b56049ef68
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
