---
apiVersion: operators.coreos.com/v1alpha1
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata:
    annotations:
      olm.operatorGroup: global-operators
      olm.operatorNamespace: openshift-operators
    creationTimestamp: "2025-06-03T09:09:40Z"
    name: kiln-operator.v2.4.0
    namespace: openshift-operators
    uid: 39276992-1c47-473b-a613-5fccabe6e165
  spec:
    displayName: Kiln Operator
    version: 2.4.0
  status:
    lastTransitionTime: "2025-06-03T09:09:40Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
kind: ClusterServiceVersionList
metadata:
  resourceVersion: "918273"
