---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-10-04T05:48:26Z"
    name: version
    uid: 6a3bcff5-7076-4cb1-ad4d-5f0917ac8cc5
  spec:
    channel: stable-4.18
    clusterID: aa229265-4668-466e-acb1-be269e80b07c
  status:
    conditions:
    - lastTransitionTime: "2025-10-04T06:16:26Z"
      message: Done applying 4.18.24
      status: "True"
      type: Available
    - lastTransitionTime: "2025-10-13T04:48:26Z"
      message: Cluster operator ingress is not available
      reason: ClusterOperatorNotAvailable
      status: "True"
      type: Failing
    - lastTransitionTime: "2025-10-04T06:16:26Z"
      message: 'Error while reconciling 4.18.24: the cluster operator ingress is not
        available'
      reason: ClusterOperatorNotAvailable
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:cb4b34d4d285bd7fc9e00bd27b315c085c74337b83b6d6e4724de1f01e3b7284
      version: 4.18.24
    history:
    - completionTime: "2025-10-04T06:16:26Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:cb4b34d4d285bd7fc9e00bd27b315c085c74337b83b6d6e4724de1f01e3b7284
      startedTime: "2025-10-04T05:51:26Z"
      state: Completed
      verified: false
      version: 4.18.24
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
