---
apiVersion: v1
items:
- apiVersion: v1
  count: 1
  firstTimestamp: "2025-06-03T09:09:40Z"
  involvedObject:
    apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    name: kiln-operator.v2.4.0
    namespace: openshift-operators
    uid: 39276992-1c47-473b-a613-5fccabe6e165
  kind: Event
  lastTimestamp: "2025-06-03T09:09:40Z"
  message: one or more requirements couldn't be found
  metadata:
    creationTimestamp: "2025-06-03T09:09:40Z"
    name: kiln-operator.v2.4.0.18ad97cf973bf2e2
    namespace: openshift-operators
    uid: b174c478-c864-4851-ad55-058ead0dc2b6
  reason: RequirementsNotMet
  source:
    component: operator-lifecycle-manager
  type: Normal
kind: EventList
metadata:
  resourceVersion: "918273"
