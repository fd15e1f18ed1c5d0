---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-09-14T19:17:37Z"
    name: cloud-credential-operator-th5wr4cndx
    namespace: openshift-cloud-credential-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cloud-credential-operator
      uid: 9d9f5e37-b473-449d-ad2d-b02e3e59a8e2
    uid: 401023de-d49c-4211-ac7e-555faf49899f
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
