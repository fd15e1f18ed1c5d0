---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-10-19T12:05:14Z"
    name: oauth-openshift-mjlrf7xcvz
    namespace: openshift-authentication
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: oauth-openshift
      uid: 663ff7ca-2ae7-4615-af63-e9fb75daa265
    uid: db769466-6a3a-45b9-a843-b39ae63ecec3
  spec:
    replicas: 2
  status:
    availableReplicas: 2
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-10-28T12:01:02Z"
    name: oauth-openshift-mjlrf7xcx7
    namespace: openshift-authentication
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: oauth-openshift
      uid: 663ff7ca-2ae7-4615-af63-e9fb75daa265
    uid: a88c4ffd-ca5d-4cfd-a1c7-faa05b79c55b
  spec:
    replicas: 1
  status:
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
