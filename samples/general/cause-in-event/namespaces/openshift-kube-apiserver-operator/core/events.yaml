---
apiVersion: v1
items:
- apiVersion: v1
  count: 3
  firstTimestamp: "2025-01-08T10:49:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-operator-zhmngmdjn9-czkl9
    namespace: openshift-kube-apiserver-operator
    uid: e5b93b0c-0d5d-4606-ab17-a1b8f2d2ebeb
  kind: Event
  lastTimestamp: "2025-01-08T10:50:44Z"
  message: 'Readiness probe failed: Get "https://10.128.0.14:8443/healthz": dial tcp
    10.128.0.14:8443: connect: connection refused'
  metadata:
    creationTimestamp: "2025-01-08T10:49:44Z"
    name: kube-apiserver-operator-zhmngmdjn9-czkl9.18eeb164a477c655
    namespace: openshift-kube-apiserver-operator
    uid: 2ec432e6-76e1-4402-a6cc-a47ea21e43d8
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
