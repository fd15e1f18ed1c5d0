---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-05-25T09:57:40Z"
    name: version
    uid: 09e55c68-3b11-41ac-a11c-d02d008b9a8b
  spec:
    channel: stable-4.18
    clusterID: f62b1f44-53d5-403c-a13e-1410783acbf9
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T10:25:40Z"
      message: Done applying 4.18.14
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-25T10:25:40Z"
      status: "False"
      type: Failing
    - lastTransitionTime: "2025-05-25T10:25:40Z"
      message: Cluster version is 4.18.14
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:1e50b6dc45abd4bbae76942fd751ff483f99d847b492fbfc07d86ab452069a7a
      version: 4.18.14
    history:
    - completionTime: "2025-05-25T10:25:40Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:1e50b6dc45abd4bbae76942fd751ff483f99d847b492fbfc07d86ab452069a7a
      startedTime: "2025-05-25T10:00:40Z"
      state: Completed
      verified: false
      version: 4.18.14
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
