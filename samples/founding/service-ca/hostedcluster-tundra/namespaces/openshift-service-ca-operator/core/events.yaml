---
apiVersion: v1
items:
- apiVersion: v1
  count: 634
  firstTimestamp: "2025-11-19T13:53:30Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: service-ca-operator-qf7wmj4nz6-frtst
    namespace: openshift-service-ca-operator
    uid: e3986d7c-17f1-4c4e-a312-952966322aa6
  kind: Event
  lastTimestamp: "2025-11-19T16:11:00Z"
  message: 'Failed to create pod sandbox: the feature gate "UserNamespacesSupport"
    is disabled: can''t set spec.HostUsers'
  metadata:
    creationTimestamp: "2025-11-19T13:53:30Z"
    name: service-ca-operator-qf7wmj4nz6-frtst.184926907e8c0cb7
    namespace: openshift-service-ca-operator
    uid: e0fe9d98-c448-478a-a10f-8926a6cac9ec
  reason: FailedCreatePodSandBox
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
