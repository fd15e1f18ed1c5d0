---
apiVersion: v1
items:
- apiVersion: v1
  count: 75
  firstTimestamp: "2025-11-19T13:53:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-registry-lcqwlgpvxg-zfvzp
    namespace: openshift-image-registry
    uid: 4607a2da-c7f1-4cf4-ae12-37181ccc02c7
  kind: Event
  lastTimestamp: "2025-11-19T16:10:42Z"
  message: 'MountVolume.SetUp failed for volume "registry-tls" : secret "image-registry-tls"
    not found'
  metadata:
    creationTimestamp: "2025-11-19T13:53:36Z"
    name: image-registry-lcqwlgpvxg-zfvzp.1881751b086a0717
    namespace: openshift-image-registry
    uid: c3be8424-c92c-419c-ae58-a67663539b39
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
