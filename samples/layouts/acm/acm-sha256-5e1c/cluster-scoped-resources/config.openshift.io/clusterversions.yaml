---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-04-27T13:08:50Z"
    name: version
    uid: 29af39ff-fcb1-40c9-aabc-db8dc5d0acfb
  spec:
    channel: stable-4.17
    clusterID: 0d4a97d5-9893-4c2e-a6c1-963af6edce26
  status:
    conditions:
    - lastTransitionTime: "2025-04-27T13:36:50Z"
      message: Done applying 4.17.20
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-27T13:36:50Z"
      status: "False"
      type: Failing
    - lastTransitionTime: "2025-04-27T13:36:50Z"
      message: Cluster version is 4.17.20
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.17.25-x86_64
      version: 4.17.20
    history:
    - completionTime: "2025-04-27T13:36:50Z"
      image: quay.io/openshift-release-dev/ocp-release:4.17.25-x86_64
      startedTime: "2025-04-27T13:11:50Z"
      state: Completed
      verified: false
      version: 4.17.20
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
