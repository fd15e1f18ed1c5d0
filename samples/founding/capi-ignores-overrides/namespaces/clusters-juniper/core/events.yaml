---
apiVersion: v1
items:
- apiVersion: v1
  count: 2
  firstTimestamp: "2026-01-14T07:03:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-n4sr2m4wgf-t6fvn
    namespace: clusters-juniper
    uid: e1f7f728-ea6d-43bb-af1c-cd9b9159a2c2
  kind: Event
  lastTimestamp: "2026-01-14T07:03:30Z"
  message: 'Readiness probe failed: HTTP probe failed with statuscode: 500'
  metadata:
    creationTimestamp: "2026-01-14T07:03:24Z"
    name: kube-apiserver-n4sr2m4wgf-t6fvn.186d484d8fb4681f
    namespace: clusters-juniper
    uid: 040bf7e4-8798-45fc-aed9-1da2eecb40af
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
