---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: "2025-06-03T15:19:03Z"
    name: version
    uid: d446e181-06fd-496d-a8b3-a4f2b6de515b
  spec:
    channel: stable-4.18
    clusterID: 6faf7b56-8733-4d73-afae-921c8fe65bcd
  status:
    conditions:
    - lastTransitionTime: "2025-06-03T15:47:03Z"
      message: Done applying 4.18.15
      status: "True"
      type: Available
    - lastTransitionTime: "2025-06-12T14:46:03Z"
      message: deployment openshift-insights/insights-operator is not available MinimumReplicasUnavailable
        (Deployment does not have minimum availability.) or progressing ProgressDeadlineExceeded
        (ReplicaSet "insights-operator-xprv56xqlz" has timed out progressing.)
      reason: WorkloadNotAvailable
      status: "True"
      type: Failing
    - lastTransitionTime: "2025-06-03T15:47:03Z"
      message: 'Error while reconciling 4.18.15: the workload openshift-insights/insights-operator
        has not yet successfully rolled out'
      reason: WorkloadNotAvailable
      status: "False"
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:5645e894cec4426ecdad076226b01308c5662e6623217cb7b26d4679011720f8
      version: 4.18.15
    history:
    - completionTime: "2025-06-03T15:47:03Z"
      image: quay.io/openshift-release-dev/ocp-release@sha256:5645e894cec4426ecdad076226b01308c5662e6623217cb7b26d4679011720f8
      startedTime: "2025-06-03T15:22:03Z"
      state: Completed
      verified: false
      version: 4.18.15
kind: ClusterVersionList
metadata:
  resourceVersion: "918273"
