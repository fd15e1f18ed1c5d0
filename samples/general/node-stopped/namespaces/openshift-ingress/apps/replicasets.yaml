---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-01-28T13:43:10Z"
    name: router-default-vxlrmltfv5
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: router-default
      uid: 693a5f33-15ea-40c9-ad67-78547e437b30
    uid: 8775d1a2-9f94-4881-a288-f9e2e0b78263
  spec:
    replicas: 2
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 2
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
