---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-03-30T13:08:50Z"
    name: operator-p7fdtmq58g
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: operator
      uid: 33d1b0d6-7e12-42fa-a0c3-80ac33c4c7a6
    uid: 8dc727fa-2368-4ea9-abbd-aa58dfc48e1d
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
