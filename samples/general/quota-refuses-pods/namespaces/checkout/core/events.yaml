---
apiVersion: v1
items:
- apiVersion: v1
  count: 1
  firstTimestamp: "2025-07-17T09:54:21Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: payments-szsg84c8zj
    namespace: checkout
    uid: 413b6d15-79e8-47cc-a9c4-25476428e996
  kind: Event
  lastTimestamp: "2025-07-17T09:54:21Z"
  message: 'Error creating: pods "payments-szsg84c8zj-s2z4q" is forbidden: exceeded
    quota: team-compute, requested: requests.cpu=2, used: requests.cpu=4, limited:
    requests.cpu=5'
  metadata:
    creationTimestamp: "2025-07-17T09:54:21Z"
    name: payments-szsg84c8zj.181d9b09b3ab86dc
    namespace: checkout
    uid: a46a9772-225b-42fa-a21b-d979d6f11fd3
  reason: FailedCreate
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 14
  firstTimestamp: "2025-07-17T09:54:27Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: payments-szsg84c8zj
    namespace: checkout
    uid: 413b6d15-79e8-47cc-a9c4-25476428e996
  kind: Event
  lastTimestamp: "2025-07-17T10:32:21Z"
  message: '(combined from similar events): Error creating: pods "payments-szsg84c8zj-8kfqj"
    is forbidden: exceeded quota: team-compute, requested: requests.cpu=2, used: requests.cpu=4,
    limited: requests.cpu=5'
  metadata:
    creationTimestamp: "2025-07-17T09:54:27Z"
    name: payments-szsg84c8zj.18becb3b04a788d7
    namespace: checkout
    uid: 969a6e97-974c-403f-a618-cdd7a7a58bbf
  reason: FailedCreate
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2025-07-17T09:54:21Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: payments-szsg84c8zj
    namespace: checkout
    uid: 413b6d15-79e8-47cc-a9c4-25476428e996
  kind: Event
  lastTimestamp: "2025-07-17T09:54:21Z"
  message: 'Error creating: pods "payments-szsg84c8zj-99vkq" is forbidden: exceeded
    quota: team-compute, requested: requests.cpu=2, used: requests.cpu=4, limited:
    requests.cpu=5'
  metadata:
    creationTimestamp: "2025-07-17T09:54:21Z"
    name: payments-szsg84c8zj.18c4129301467308
    namespace: checkout
    uid: be43fc4b-7385-41e9-a556-05a50fc9325d
  reason: FailedCreate
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: "2025-07-17T09:54:21Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: payments
    namespace: checkout
    uid: aaa5d38c-02ed-42f0-adf9-e3e50f625fdb
  kind: Event
  lastTimestamp: "2025-07-17T09:54:21Z"
  message: Scaled up replica set payments-szsg84c8zj from 2 to 5
  metadata:
    creationTimestamp: "2025-07-17T09:54:21Z"
    name: payments.18e37477f723714d
    namespace: checkout
    uid: e73c8bff-ad84-4e0b-a6fb-931bdf4818a3
  reason: ScalingReplicaSet
  source:
    component: deployment-controller
  type: Normal
kind: EventList
metadata:
  resourceVersion: "918273"
