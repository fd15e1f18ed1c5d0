---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-02-23T09:41:27Z"
    name: version
    uid: b9420c57-d34e-495a-a5ae-cc5dd2dd5697
  spec:
    channel: stable-4.17
    clusterID: 7f73120a-1f7f-4f3a-a2ac-2df6d4693a9f
  status:
    conditions:
    - lastTransitionTime: "2025-02-23T10:09:27Z"
      message: Done applying 4.17.15
      status: "True"
      type: Available
    - lastTransitionTime: "2025-02-23T10:09:27Z"
      status: "False"
      type: Failing
    - lastTransitionTime: "2025-02-23T10:09:27Z"
      message: Cluster version is 4.17.15
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:fbfe72247ec599d466ab224736dc2205bdc052289b70b9e1f011d35382dc75fe
      version: 4.17.15
    history:
    - completionTime: "2025-02-23T10:09:27Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:fbfe72247ec599d466ab224736dc2205bdc052289b70b9e1f011d35382dc75fe
      startedTime: "2025-02-23T09:44:27Z"
      state: Completed
      verified: false
      version: 4.17.15
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
