---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-11-19T13:40:30Z"
    name: version
    uid: d79ec2c1-a612-4b06-a7e5-c12bb754676a
  spec:
    channel: stable-4.21
    clusterID: 76802838-8164-4d35-abe3-57befca691e7
  status:
    conditions:
    - lastTransitionTime: "2025-11-19T13:44:30Z"
      status: "False"
      type: Available
    - lastTransitionTime: "2025-11-19T13:56:30Z"
      message: Cluster operators console, dns, image-registry, ingress, monitoring,
        openshift-samples, service-ca are not available
      reason: ClusterOperatorsNotAvailable
      status: "True"
      type: Failing
    - lastTransitionTime: "2025-11-19T13:44:30Z"
      message: 'Unable to apply 4.21.0-0.nightly-2025-11-18-093214: some cluster operators
        are not available'
      reason: ClusterOperatorsNotAvailable
      status: "True"
      type: Progressing
    desired:
      image: registry.ci.openshift.org/ocp/release:4.21.0-0.nightly-2025-11-18-093214
      version: 4.21.0-0.nightly-2025-11-18-093214
    history:
    - completionTime: null
      image: registry.ci.openshift.org/ocp/release:4.21.0-0.nightly-2025-11-18-093214
      startedTime: "2025-11-19T13:43:30Z"
      state: Partial
      verified: false
      version: 4.21.0-0.nightly-2025-11-18-093214
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
