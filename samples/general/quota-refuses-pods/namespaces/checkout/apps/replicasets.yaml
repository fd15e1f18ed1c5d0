---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-07-08T10:39:21Z"
    name: payments-szsg84c8zj
    namespace: checkout
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: payments
      uid: aaa5d38c-02ed-42f0-adf9-e3e50f625fdb
    uid: 413b6d15-79e8-47cc-a9c4-25476428e996
  spec:
    replicas: 5
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2025-07-17T09:54:21Z"
      message: 'pods "payments-szsg84c8zj-s2z4q" is forbidden: exceeded quota: team-compute,
        requested: requests.cpu=2, used: requests.cpu=4, limited: requests.cpu=5'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    readyReplicas: 2
    replicas: 2
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
