---
apiVersion: v1
items:
- apiVersion: v1
  count: 3
  firstTimestamp: "2025-06-02T12:15:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-operator-vms6b6t9zz-g7vsl
    namespace: openshift-kube-apiserver-operator
    uid: c43af5dd-4ac9-4a05-a934-1b58a5e717ae
  kind: Event
  lastTimestamp: "2025-06-02T12:16:40Z"
  message: 'Readiness probe failed: Get "https://10.128.0.14:8443/healthz": dial tcp
    10.128.0.14:8443: connect: connection refused'
  metadata:
    creationTimestamp: "2025-06-02T12:15:40Z"
    name: kube-apiserver-operator-vms6b6t9zz-g7vsl.188319bdd7de5803
    namespace: openshift-kube-apiserver-operator
    uid: 6c11ed21-4f6b-4ff0-aa0c-6110fdc61e0c
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
