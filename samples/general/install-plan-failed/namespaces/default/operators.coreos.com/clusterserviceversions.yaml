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
    labels:
      olm.copiedFrom: openshift-operators
    name: kiln-operator.v2.4.0
    namespace: default
    uid: 5730a3af-8114-4a6f-aed0-2ecdf5c80fd4
  spec:
    displayName: Kiln Operator
    version: 2.4.0
  status:
    lastTransitionTime: "2025-06-03T09:09:40Z"
    message: The operator is running in openshift-operators but is managing this namespace
    phase: Pending
    reason: Copied
kind: ClusterServiceVersionList
metadata:
  resourceVersion: "918273"
