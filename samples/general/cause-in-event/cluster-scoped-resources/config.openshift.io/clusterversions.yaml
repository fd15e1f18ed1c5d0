---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2024-12-31T08:31:44Z"
    name: version
    uid: 45199c1c-c747-4e2d-a615-15cc395d4951
  spec:
    channel: stable-4.15
    clusterID: 1c91c34e-2611-4415-a10e-889c8f027249
  status:
    conditions:
    - lastTransitionTime: "2024-12-31T08:59:44Z"
      message: Done applying 4.15.41
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-09T07:23:44Z"
      message: Cluster operator image-registry is not available
      reason: ClusterOperatorNotAvailable
      status: "True"
      type: Failing
    - lastTransitionTime: "2024-12-31T08:59:44Z"
      message: 'Error while reconciling 4.15.41: the cluster operator image-registry
        is not available'
      reason: ClusterOperatorNotAvailable
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:dc5252aae64c31af4946042e5907125719e4f5fa01614184a3a1b4a0a93f72ed
      version: 4.15.41
    history:
    - completionTime: "2024-12-31T08:59:44Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:dc5252aae64c31af4946042e5907125719e4f5fa01614184a3a1b4a0a93f72ed
      startedTime: "2024-12-31T08:34:44Z"
      state: Completed
      verified: false
      version: 4.15.41
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
