---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-10-19T12:02:14Z"
    name: version
    uid: 84b288ea-9b55-4fe7-ae26-79fc3ba456c3
  spec:
    channel: stable-4.19
    clusterID: b43f2ea6-c0c6-438d-a021-e3182df95d38
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:30:14Z"
      message: Done applying 4.19.16
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-19T12:30:14Z"
      status: "False"
      type: Failing
    - lastTransitionTime: "2025-10-19T12:30:14Z"
      message: Cluster version is 4.19.16
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:d5d0728d0825312f4bd416f2aaf21c3d67e25260422614a48e01ded6c1ece80a
      version: 4.19.16
    history:
    - completionTime: "2025-10-19T12:30:14Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:d5d0728d0825312f4bd416f2aaf21c3d67e25260422614a48e01ded6c1ece80a
      startedTime: "2025-10-19T12:05:14Z"
      state: Completed
      verified: false
      version: 4.19.16
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
