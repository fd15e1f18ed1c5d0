---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-04-29T11:15:02Z"
    name: version
    uid: adb97ddb-1978-4e37-a0bd-254e27ec0dec
  spec:
    channel: stable-4.18
    clusterID: d575d26a-3f2f-43e3-a388-0776799aa22a
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T11:43:02Z"
      message: Done applying 4.18.9
      status: "True"
      type: Available
    - lastTransitionTime: "2025-04-29T11:43:02Z"
      status: "False"
      type: Failing
    - lastTransitionTime: "2025-04-29T11:43:02Z"
      message: Cluster version is 4.18.9
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:55388c6ccf95f0a48942b50659d11ef8fd7657d0a604207e1e678fa93c8ebefd
      version: 4.18.9
    history:
    - completionTime: "2025-04-29T11:43:02Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:55388c6ccf95f0a48942b50659d11ef8fd7657d0a604207e1e678fa93c8ebefd
      startedTime: "2025-04-29T11:18:02Z"
      state: Completed
      verified: false
      version: 4.18.9
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
