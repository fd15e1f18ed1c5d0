---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-07-27T16:27:09Z"
    name: version
    uid: 87a0d957-f6c4-4376-a9e7-7ec2787ac4c9
  spec:
    channel: stable-4.18
    clusterID: 62b06d2d-691d-404c-af31-8f21536faa70
  status:
    conditions:
    - lastTransitionTime: "2025-07-27T16:55:09Z"
      message: Done applying 4.18.21
      status: "True"
      type: Available
    - lastTransitionTime: "2025-08-05T15:27:09Z"
      message: Cluster operator image-registry is not available
      reason: ClusterOperatorNotAvailable
      status: "True"
      type: Failing
    - lastTransitionTime: "2025-07-27T16:55:09Z"
      message: 'Error while reconciling 4.18.21: the cluster operator image-registry
        is not available'
      reason: ClusterOperatorNotAvailable
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:36f0426e3b19ae595355838261edff45e1d09d60c25701d97d0ac2c615c429c7
      version: 4.18.21
    history:
    - completionTime: "2025-07-27T16:55:09Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:36f0426e3b19ae595355838261edff45e1d09d60c25701d97d0ac2c615c429c7
      startedTime: "2025-07-27T16:30:09Z"
      state: Completed
      verified: false
      version: 4.18.21
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
