---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-07-08T10:36:21Z"
    name: version
    uid: 9ab2e52e-1f83-4418-a1ba-3fe69c6337be
  spec:
    channel: stable-4.19
    clusterID: f0da060b-d0b6-4043-aa83-fec720f7d7f9
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T11:04:21Z"
      message: Done applying 4.19.3
      status: "True"
      type: Available
    - lastTransitionTime: "2025-07-08T11:04:21Z"
      status: "False"
      type: Failing
    - lastTransitionTime: "2025-07-08T11:04:21Z"
      message: Cluster version is 4.19.3
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:832829eac02b3f3b57ce3f3b8c7999166b560b98dc1270e9a4f90b2089605d31
      version: 4.19.3
    history:
    - completionTime: "2025-07-08T11:04:21Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:832829eac02b3f3b57ce3f3b8c7999166b560b98dc1270e9a4f90b2089605d31
      startedTime: "2025-07-08T10:39:21Z"
      state: Completed
      verified: false
      version: 4.19.3
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
