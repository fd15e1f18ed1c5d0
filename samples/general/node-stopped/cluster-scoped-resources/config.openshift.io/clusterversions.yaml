---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-01-28T13:40:10Z"
    name: version
    uid: 938639d0-3ca9-4135-af62-c2a62cd73922
  spec:
    channel: stable-4.16
    clusterID: 6615f2cc-0ed9-4cf0-acea-be3c58a214b7
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T14:08:10Z"
      message: Done applying 4.16.28
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-06T13:05:10Z"
      message: Cluster operators ingress, machine-config are degraded
      reason: ClusterOperatorsDegraded
      status: "True"
      type: Failing
    - lastTransitionTime: "2025-01-28T14:08:10Z"
      message: 'Error while reconciling 4.16.28: some cluster operators are not available'
      reason: ClusterOperatorsDegraded
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:770c98c1c97a3a6ebac823785e14846ae8327a353a0fa9dd7c18bdfe61e530b5
      version: 4.16.28
    history:
    - completionTime: "2025-01-28T14:08:10Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:770c98c1c97a3a6ebac823785e14846ae8327a353a0fa9dd7c18bdfe61e530b5
      startedTime: "2025-01-28T13:43:10Z"
      state: Completed
      verified: false
      version: 4.16.28
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
