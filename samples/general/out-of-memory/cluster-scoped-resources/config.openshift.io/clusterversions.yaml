---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-01-12T18:03:55Z"
    name: version
    uid: a6682d10-b02f-4f1b-a5f0-60a43995f78c
  spec:
    channel: stable-4.16
    clusterID: bf57d9f6-a5f0-400e-af9a-f6ef3ef9c605
  status:
    conditions:
    - lastTransitionTime: "2025-01-12T18:31:55Z"
      message: Done applying 4.16.25
      status: "True"
      type: Available
    - lastTransitionTime: "2025-01-21T17:13:55Z"
      message: Cluster operator monitoring is not available
      reason: ClusterOperatorNotAvailable
      status: "True"
      type: Failing
    - lastTransitionTime: "2025-01-12T18:31:55Z"
      message: 'Error while reconciling 4.16.25: the cluster operator monitoring is
        not available'
      reason: ClusterOperatorNotAvailable
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:e1c758873ac4dbbd4163c54431140e9c96015fd3c803fdcfe3de75e66c1ecde7
      version: 4.16.25
    history:
    - completionTime: "2025-01-12T18:31:55Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:e1c758873ac4dbbd4163c54431140e9c96015fd3c803fdcfe3de75e66c1ecde7
      startedTime: "2025-01-12T18:06:55Z"
      state: Completed
      verified: false
      version: 4.16.25
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
