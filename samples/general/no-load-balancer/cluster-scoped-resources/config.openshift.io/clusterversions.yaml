---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-05-20T14:12:58Z"
    name: version
    uid: 2b3fd553-8451-4492-af9e-74eddfdebd06
  spec:
    channel: stable-4.18
    clusterID: 65fb36bc-0fe4-4059-a3a5-242cc665d83b
  status:
    conditions:
    - lastTransitionTime: "2025-05-20T14:40:58Z"
      message: Done applying 4.18.12
      status: "True"
      type: Available
    - lastTransitionTime: "2025-05-29T13:21:58Z"
      message: Cluster operators authentication, console, ingress are not available
      reason: ClusterOperatorsNotAvailable
      status: "True"
      type: Failing
    - lastTransitionTime: "2025-05-20T14:40:58Z"
      message: 'Error while reconciling 4.18.12: some cluster operators are not available'
      reason: ClusterOperatorsNotAvailable
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:ad15a906c7fe6fe22326033ec8fdaf13822bcb3fd0e80c132598083d54d6ec75
      version: 4.18.12
    history:
    - completionTime: "2025-05-20T14:40:58Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:ad15a906c7fe6fe22326033ec8fdaf13822bcb3fd0e80c132598083d54d6ec75
      startedTime: "2025-05-20T14:15:58Z"
      state: Completed
      verified: false
      version: 4.18.12
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
