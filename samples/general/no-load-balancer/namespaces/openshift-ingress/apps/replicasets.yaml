---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-05-29T13:15:58Z"
    name: router-default-c5n5bpz529
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: router-default
      uid: 22937dbc-c2b4-4940-a79c-b6bc9e1eedfc
    uid: 3427db71-fc04-4fa6-a270-b74c87fc7892
  spec:
    replicas: 2
  status:
    availableReplicas: 2
    readyReplicas: 2
    replicas: 2
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
