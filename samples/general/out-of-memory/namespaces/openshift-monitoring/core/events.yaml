---
apiVersion: v1
items:
- apiVersion: v1
  count: 330
  firstTimestamp: "2025-01-21T16:49:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prometheus-k8s-0
    namespace: openshift-monitoring
    uid: c73339a2-6147-4344-a5bc-b1dc573fad66
  kind: Event
  lastTimestamp: "2025-01-21T18:03:25Z"
  message: Back-off restarting failed container prometheus in pod prometheus-k8s-0_openshift-monitoring(c73339a2-6147-4344-a5bc-b1dc573fad66)
  metadata:
    creationTimestamp: "2025-01-21T16:49:13Z"
    name: prometheus-k8s-0.18381efa1426b67a
    namespace: openshift-monitoring
    uid: e87dce97-c0de-44f7-a4e4-956b1503e810
  reason: BackOff
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 48
  firstTimestamp: "2025-01-21T16:53:55Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prometheus-k8s-0
    namespace: openshift-monitoring
    uid: c73339a2-6147-4344-a5bc-b1dc573fad66
  kind: Event
  lastTimestamp: "2025-01-21T18:01:37Z"
  message: 'Startup probe failed: curl: (22) The requested URL returned error: 503'
  metadata:
    creationTimestamp: "2025-01-21T16:53:55Z"
    name: prometheus-k8s-0.188b4a2b48d65117
    namespace: openshift-monitoring
    uid: dcc493a5-c912-4f6e-a5c1-76773c6f596f
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 48
  firstTimestamp: "2025-01-21T16:53:55Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prometheus-k8s-1
    namespace: openshift-monitoring
    uid: 0204414e-297c-4215-a888-0096bfc8cc2d
  kind: Event
  lastTimestamp: "2025-01-21T18:00:37Z"
  message: 'Startup probe failed: curl: (22) The requested URL returned error: 503'
  metadata:
    creationTimestamp: "2025-01-21T16:53:55Z"
    name: prometheus-k8s-1.18742f0df221919c
    namespace: openshift-monitoring
    uid: 43ee22ff-94bd-4503-a7a2-d7b322f0d28d
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 312
  firstTimestamp: "2025-01-21T16:53:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prometheus-k8s-1
    namespace: openshift-monitoring
    uid: 0204414e-297c-4215-a888-0096bfc8cc2d
  kind: Event
  lastTimestamp: "2025-01-21T18:03:25Z"
  message: Back-off restarting failed container prometheus in pod prometheus-k8s-1_openshift-monitoring(0204414e-297c-4215-a888-0096bfc8cc2d)
  metadata:
    creationTimestamp: "2025-01-21T16:53:13Z"
    name: prometheus-k8s-1.188cf760556a229b
    namespace: openshift-monitoring
    uid: 75972de0-04f5-46c4-ad86-adab67324f3c
  reason: BackOff
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
