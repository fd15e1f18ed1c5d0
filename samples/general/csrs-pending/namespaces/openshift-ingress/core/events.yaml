---
apiVersion: v1
items:
- apiVersion: v1
  count: 13
  firstTimestamp: "2025-10-13T04:47:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: router-default-rscsgxcwpd-477jp
    namespace: openshift-ingress
    uid: 5e2d4b4f-7051-4920-a983-191d169ee8bf
  kind: Event
  lastTimestamp: "2025-10-13T05:46:26Z"
  message: '0/5 nodes are available: 2 node(s) had untolerated taint {node.kubernetes.io/unreachable:
    }, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
  metadata:
    creationTimestamp: "2025-10-13T04:47:26Z"
    name: router-default-rscsgxcwpd-477jp.18dca2478722a1eb
    namespace: openshift-ingress
    uid: 07d00033-4e6b-45f9-a2bb-9e5031e9cfac
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 13
  firstTimestamp: "2025-10-13T04:47:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: router-default-rscsgxcwpd-ffqz6
    namespace: openshift-ingress
    uid: 28e7b26a-d381-4d42-a856-3fb831e7ae73
  kind: Event
  lastTimestamp: "2025-10-13T05:46:26Z"
  message: '0/5 nodes are available: 2 node(s) had untolerated taint {node.kubernetes.io/unreachable:
    }, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
  metadata:
    creationTimestamp: "2025-10-13T04:47:26Z"
    name: router-default-rscsgxcwpd-ffqz6.1848842ed6368cb5
    namespace: openshift-ingress
    uid: b2b9b548-8a8c-4cdf-a1a6-88b6ff05c540
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: EventList
metadata:
  resourceVersion: "918273"
