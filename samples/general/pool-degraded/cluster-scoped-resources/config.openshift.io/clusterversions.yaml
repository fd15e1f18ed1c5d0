---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-03-18T20:44:16Z"
    name: version
    uid: 425144d1-23c8-43bf-a85e-4adb50c9a900
  spec:
    channel: stable-4.17
    clusterID: efff34a5-ac6c-4f0d-a73d-af49f7344e1d
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T21:12:16Z"
      message: Done applying 4.17.18
      status: "True"
      type: Available
    - lastTransitionTime: "2025-03-27T19:46:16Z"
      message: Cluster operator machine-config is degraded
      reason: ClusterOperatorDegraded
      status: "True"
      type: Failing
    - lastTransitionTime: "2025-03-18T21:12:16Z"
      message: 'Error while reconciling 4.17.18: the cluster operator machine-config
        is degraded'
      reason: ClusterOperatorDegraded
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:c0ccc738dcf76422f22d31e0cf069f2442ca5eca4bc7cf00af0e1027b7bd2bfe
      version: 4.17.18
    history:
    - completionTime: "2025-03-18T21:12:16Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:c0ccc738dcf76422f22d31e0cf069f2442ca5eca4bc7cf00af0e1027b7bd2bfe
      startedTime: "2025-03-18T20:47:16Z"
      state: Completed
      verified: false
      version: 4.17.18
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
