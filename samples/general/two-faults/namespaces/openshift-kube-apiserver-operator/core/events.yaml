---
apiVersion: v1
items:
- apiVersion: v1
  count: 3
  firstTimestamp: "2025-08-04T18:45:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-operator-wg59xdl8bl-9975t
    namespace: openshift-kube-apiserver-operator
    uid: 1e4acbbc-0d9e-4b09-ace2-6a616a131740
  kind: Event
  lastTimestamp: "2025-08-04T18:46:09Z"
  message: 'Readiness probe failed: Get "https://10.128.0.14:8443/healthz": dial tcp
    10.128.0.14:8443: connect: connection refused'
  metadata:
    creationTimestamp: "2025-08-04T18:45:09Z"
    name: kube-apiserver-operator-wg59xdl8bl-9975t.18575572a34e0459
    namespace: openshift-kube-apiserver-operator
    uid: 1aee43f6-75c7-4532-afba-51b461848022
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
