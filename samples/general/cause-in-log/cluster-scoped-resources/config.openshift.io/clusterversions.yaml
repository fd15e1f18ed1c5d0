---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-09-14T19:14:37Z"
    name: version
    uid: c507f862-9669-480b-a9c5-df6f10e95092
  spec:
    channel: stable-4.19
    clusterID: bf2b5326-296e-490b-a278-d74f42cf3f04
  status:
    conditions:
    - lastTransitionTime: "2025-09-14T19:42:37Z"
      message: Done applying 4.19.12
      status: "True"
      type: Available
    - lastTransitionTime: "2025-09-23T18:20:37Z"
      message: Cluster operator cloud-credential is degraded
      reason: ClusterOperatorDegraded
      status: "True"
      type: Failing
    - lastTransitionTime: "2025-09-14T19:42:37Z"
      message: 'Error while reconciling 4.19.12: the cluster operator cloud-credential
        is degraded'
      reason: ClusterOperatorDegraded
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:4ef17aceff6ba7cdebbd03ee8ea64c36d18e3e3e90314f473721cf6654d6b54a
      version: 4.19.12
    history:
    - completionTime: "2025-09-14T19:42:37Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:4ef17aceff6ba7cdebbd03ee8ea64c36d18e3e3e90314f473721cf6654d6b54a
      startedTime: "2025-09-14T19:17:37Z"
      state: Completed
      verified: false
      version: 4.19.12
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
