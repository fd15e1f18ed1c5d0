---
apiVersion: v1
items:
- apiVersion: v1
  count: 39
  firstTimestamp: "2025-08-05T15:23:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-registry-p9hhc4v8vv-h4lx6
    namespace: openshift-image-registry
    uid: f498a25c-f42f-4aec-ace7-d8baefabd867
  kind: Event
  lastTimestamp: "2025-08-05T16:26:09Z"
  message: |-
    MountVolume.SetUp failed for volume "pvc-e233e0be-d40b-42fe-a13f-a077b1e0bdcf" : mount failed: exit status 32
    Mounting command: mount
    Output: mount.nfs: access denied by server while mounting nas.example.com:/exports/registry
  metadata:
    creationTimestamp: "2025-08-05T15:23:21Z"
    name: image-registry-p9hhc4v8vv-h4lx6.188bba7529b3081d
    namespace: openshift-image-registry
    uid: 8a5c26fa-5673-4208-a203-f152c3a79ede
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
