---
apiVersion: v1
items:
- apiVersion: v1
  count: 3
  firstTimestamp: "2025-02-18T00:23:33Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-operator-kc4z2bk6kp-bbc5v
    namespace: openshift-kube-apiserver-operator
    uid: b78e66e3-c48c-4350-a345-87f288fcaf66
  kind: Event
  lastTimestamp: "2025-02-18T00:24:33Z"
  message: 'Readiness probe failed: Get "https://10.128.0.14:8443/healthz": dial tcp
    10.128.0.14:8443: connect: connection refused'
  metadata:
    creationTimestamp: "2025-02-18T00:23:33Z"
    name: kube-apiserver-operator-kc4z2bk6kp-bbc5v.18ad79f7ef1fc457
    namespace: openshift-kube-apiserver-operator
    uid: c9d461ad-0fd2-4c75-a3c4-809714989225
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
