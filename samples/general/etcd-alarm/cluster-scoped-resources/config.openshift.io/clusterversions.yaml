---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-02-09T22:05:33Z"
    name: version
    uid: e21957a7-80bf-43f5-aaea-d32d3ffc40cb
  spec:
    channel: stable-4.16
    clusterID: 3ed0b669-7e04-46a5-a826-926ae7f6d44d
  status:
    conditions:
    - lastTransitionTime: "2025-02-09T22:33:33Z"
      message: Done applying 4.16.32
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-09T22:33:33Z"
      status: "False"
      type: Failing
    - lastTransitionTime: "2025-02-09T22:33:33Z"
      message: Cluster version is 4.16.32
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:97aae3a93790a30ec2dcc64c70911d082471b503bc2a936cb7dd81b185ac0f86
      version: 4.16.32
    history:
    - completionTime: "2025-02-09T22:33:33Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:97aae3a93790a30ec2dcc64c70911d082471b503bc2a936cb7dd81b185ac0f86
      startedTime: "2025-02-09T22:08:33Z"
      state: Completed
      verified: false
      version: 4.16.32
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
