---
apiVersion: v1
items:
- apiVersion: v1
  count: 3
  firstTimestamp: "2025-10-27T14:20:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-operator-kb8qznfqkk-jxlzz
    namespace: openshift-kube-apiserver-operator
    uid: ec075f58-c42b-497f-a3f7-0f2fa72cbe6e
  kind: Event
  lastTimestamp: "2025-10-27T14:21:14Z"
  message: 'Readiness probe failed: Get "https://10.128.0.14:8443/healthz": dial tcp
    10.128.0.14:8443: connect: connection refused'
  metadata:
    creationTimestamp: "2025-10-27T14:20:14Z"
    name: kube-apiserver-operator-kb8qznfqkk-jxlzz.1830b12e3078b463
    namespace: openshift-kube-apiserver-operator
    uid: fba51706-0e65-426a-a106-7f4ea441b8bc
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2025-10-28T11:59:14Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: kube-apiserver-operator
    namespace: openshift-kube-apiserver-operator
    uid: a8fe6710-4779-4356-aee8-70e4a9381dfb
  kind: Event
  lastTimestamp: "2025-10-28T11:59:14Z"
  message: new revision 12 triggered by "required configmap/config has changed"
  metadata:
    creationTimestamp: "2025-10-28T11:59:14Z"
    name: kube-apiserver-operator.18806312e4bc0806
    namespace: openshift-kube-apiserver-operator
    uid: 8b0d6c1f-16c5-4980-a9b8-ac8915b9770b
  reason: RevisionTriggered
  source:
    component: kube-apiserver-operator-revisioncontroller
  type: Normal
kind: EventList
metadata:
  resourceVersion: "918273"
