---
apiVersion: v1
items:
- apiVersion: v1
  count: 3
  firstTimestamp: "2025-05-28T16:30:58Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-operator-smvkx6rbht-m8kh2
    namespace: openshift-kube-apiserver-operator
    uid: c3986cc7-73ec-4c1c-ab92-c13c7aa6f021
  kind: Event
  lastTimestamp: "2025-05-28T16:31:58Z"
  message: 'Readiness probe failed: Get "https://10.128.0.14:8443/healthz": dial tcp
    10.128.0.14:8443: connect: connection refused'
  metadata:
    creationTimestamp: "2025-05-28T16:30:58Z"
    name: kube-apiserver-operator-smvkx6rbht-m8kh2.186bf7284b1f1b65
    namespace: openshift-kube-apiserver-operator
    uid: 66b5d904-e5ad-4886-aee9-826526537680
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
