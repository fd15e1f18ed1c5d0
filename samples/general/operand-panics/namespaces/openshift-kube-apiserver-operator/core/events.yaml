---
apiVersion: v1
items:
- apiVersion: v1
  count: 3
  firstTimestamp: "2025-04-14T09:40:31Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-operator-8zqnfv7tpx-nkw25
    namespace: openshift-kube-apiserver-operator
    uid: 7651fe3e-2521-43d6-a39f-d37de12f9c71
  kind: Event
  lastTimestamp: "2025-04-14T09:41:31Z"
  message: 'Readiness probe failed: Get "https://10.128.0.14:8443/healthz": dial tcp
    10.128.0.14:8443: connect: connection refused'
  metadata:
    creationTimestamp: "2025-04-14T09:40:31Z"
    name: kube-apiserver-operator-8zqnfv7tpx-nkw25.1828c31ab4752f6d
    namespace: openshift-kube-apiserver-operator
    uid: 2b231b54-043f-4890-a822-b93af59869a3
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
