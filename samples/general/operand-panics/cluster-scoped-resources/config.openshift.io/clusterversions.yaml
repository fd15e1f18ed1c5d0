---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-04-06T07:22:31Z"
    name: version
    uid: 8f17069a-6e7f-4f54-ad9b-7d3d288ade7d
  spec:
    channel: stable-4.17
    clusterID: 1dc493be-687d-4c43-a154-cbbf4c505678
  status:
    conditions:
    - lastTransitionTime: "2025-04-06T07:50:31Z"
      message: Done applying 4.17.21
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-15T06:43:31Z"
      message: Cluster operator console is not available
      reason: ClusterOperatorNotAvailable
      status: "True"
      type: Failing
    - lastTransitionTime: "2025-04-06T07:50:31Z"
      message: 'Error while reconciling 4.17.21: the cluster operator console is not
        available'
      reason: ClusterOperatorNotAvailable
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:cff406d7e00a3f355abdda52f17a9b094278fd0ca46e7cf1d7ad3efa2cb26326
      version: 4.17.21
    history:
    - completionTime: "2025-04-06T07:50:31Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:cff406d7e00a3f355abdda52f17a9b094278fd0ca46e7cf1d7ad3efa2cb26326
      startedTime: "2025-04-06T07:25:31Z"
      state: Completed
      verified: false
      version: 4.17.21
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
