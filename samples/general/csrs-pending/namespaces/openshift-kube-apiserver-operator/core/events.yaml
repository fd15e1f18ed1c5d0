---
apiVersion: v1
items:
- apiVersion: v1
  count: 3
  firstTimestamp: "2025-10-12T08:06:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-operator-bnq5st5c54-tvtbk
    namespace: openshift-kube-apiserver-operator
    uid: dd60ccc1-4e97-439e-a954-d373d2a19bb9
  kind: Event
  lastTimestamp: "2025-10-12T08:07:26Z"
  message: 'Readiness probe failed: Get "https://10.128.0.14:8443/healthz": dial tcp
    10.128.0.14:8443: connect: connection refused'
  metadata:
    creationTimestamp: "2025-10-12T08:06:26Z"
    name: kube-apiserver-operator-bnq5st5c54-tvtbk.183a278cc4d5aa06
    namespace: openshift-kube-apiserver-operator
    uid: 1a037ad4-24a2-4584-a810-d885444e4019
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
