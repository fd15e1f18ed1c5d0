---
apiVersion: v1
items:
- apiVersion: v1
  count: 3
  firstTimestamp: "2025-05-07T13:33:02Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-operator-z6tq8qlrlm-g686t
    namespace: openshift-kube-apiserver-operator
    uid: 76535130-c369-4663-af8e-4a19bee804c8
  kind: Event
  lastTimestamp: "2025-05-07T13:34:02Z"
  message: 'Readiness probe failed: Get "https://10.128.0.14:8443/healthz": dial tcp
    10.128.0.14:8443: connect: connection refused'
  metadata:
    creationTimestamp: "2025-05-07T13:33:02Z"
    name: kube-apiserver-operator-z6tq8qlrlm-g686t.1821a648dd3a46f3
    namespace: openshift-kube-apiserver-operator
    uid: 88554a4c-d63e-4d67-a7c3-ed63c7f3649e
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
