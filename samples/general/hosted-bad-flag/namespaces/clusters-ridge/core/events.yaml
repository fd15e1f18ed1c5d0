---
apiVersion: v1
items:
- apiVersion: v1
  count: 167
  firstTimestamp: "2025-08-20T05:32:05Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cluster-version-operator-rn5rbzh2fm-jkmdw
    namespace: clusters-ridge
    uid: 926ec51e-d002-480f-a5cf-6d37845f7c1e
  kind: Event
  lastTimestamp: "2025-08-20T06:09:17Z"
  message: Back-off restarting failed container cluster-version-operator in pod cluster-version-operator-rn5rbzh2fm-jkmdw_clusters-ridge(926ec51e-d002-480f-a5cf-6d37845f7c1e)
  metadata:
    creationTimestamp: "2025-08-20T05:32:05Z"
    name: cluster-version-operator-rn5rbzh2fm-jkmdw.185c34d39c90e209
    namespace: clusters-ridge
    uid: 8cd7230c-1525-4250-ade3-77fe4850b9b9
  reason: BackOff
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 180
  firstTimestamp: "2025-08-20T05:29:05Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-z2fcp9z2l7-d7bgd
    namespace: clusters-ridge
    uid: f7fff832-f8c4-4bad-a683-788a19618127
  kind: Event
  lastTimestamp: "2025-08-20T06:09:17Z"
  message: Back-off restarting failed container kube-apiserver in pod kube-apiserver-z2fcp9z2l7-d7bgd_clusters-ridge(f7fff832-f8c4-4bad-a683-788a19618127)
  metadata:
    creationTimestamp: "2025-08-20T05:29:05Z"
    name: kube-apiserver-z2fcp9z2l7-d7bgd.18312ff3d44ecc6e
    namespace: clusters-ridge
    uid: cd28e6c5-5676-4f2a-ae59-257a156defe6
  reason: BackOff
  source:
    component: kubelet
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
