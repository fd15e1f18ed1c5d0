---
apiVersion: v1
items:
- apiVersion: v1
  count: 1
  firstTimestamp: "2025-10-28T12:01:02Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: oauth-openshift-mjlrf7xcx7-s6bjg
    namespace: openshift-authentication
    uid: 86ed2fe5-de38-4a43-a062-edab907b636b
  kind: Event
  lastTimestamp: "2025-10-28T12:01:14Z"
  message: '0/5 nodes are available: 2 node(s) didn''t match Pod''s node affinity/selector,
    3 node(s) didn''t match pod anti-affinity rules.'
  metadata:
    creationTimestamp: "2025-10-28T12:01:02Z"
    name: oauth-openshift-mjlrf7xcx7-s6bjg.180cbb682b83321f
    namespace: openshift-authentication
    uid: b7764086-83b0-4880-a1f4-e0e8b19e8af0
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2025-10-28T12:01:02Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: oauth-openshift
    namespace: openshift-authentication
    uid: 663ff7ca-2ae7-4615-af63-e9fb75daa265
  kind: Event
  lastTimestamp: "2025-10-28T12:01:02Z"
  message: Scaled up replica set oauth-openshift-mjlrf7xcx7 from 0 to 1
  metadata:
    creationTimestamp: "2025-10-28T12:01:02Z"
    name: oauth-openshift.1874ec8b1da94de8
    namespace: openshift-authentication
    uid: b351bcce-2628-426b-a311-2025cd245853
  reason: ScalingReplicaSet
  source:
    component: deployment-controller
  type: Normal
kind: EventList
metadata:
  resourceVersion: "918273"
