---
apiVersion: v1
items:
- apiVersion: v1
  count: 75
  firstTimestamp: "2025-11-19T13:53:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dns-default-qlbpm
    namespace: openshift-dns
    uid: 6734b560-52b0-4304-a1d0-208b138bb32f
  kind: Event
  lastTimestamp: "2025-11-19T16:10:42Z"
  message: 'MountVolume.SetUp failed for volume "metrics-tls" : secret "dns-default-metrics-tls"
    not found'
  metadata:
    creationTimestamp: "2025-11-19T13:53:36Z"
    name: dns-default-qlbpm.18c5d6a4f1f59e9e
    namespace: openshift-dns
    uid: c7ec57eb-7481-4d7f-a2e6-39c929a8e78a
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 75
  firstTimestamp: "2025-11-19T13:53:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dns-default-xm8pk
    namespace: openshift-dns
    uid: 588855f6-6690-41ee-ae5d-24a5eeda72f0
  kind: Event
  lastTimestamp: "2025-11-19T16:10:42Z"
  message: 'MountVolume.SetUp failed for volume "metrics-tls" : secret "dns-default-metrics-tls"
    not found'
  metadata:
    creationTimestamp: "2025-11-19T13:53:36Z"
    name: dns-default-xm8pk.188eda5106e4fe83
    namespace: openshift-dns
    uid: 6a442a62-0f3f-403b-a6fd-f14410ee866d
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
