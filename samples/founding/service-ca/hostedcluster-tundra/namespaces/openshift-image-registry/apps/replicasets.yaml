---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2025-11-19T13:53:30Z"
    name: image-registry-lcqwlgpvxg
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: image-registry
      uid: 8cdbe34d-f934-448c-ab18-6bb7dbefe2fc
    uid: 758a3e2d-3603-4d84-a56c-ca88c8458053
  spec:
    replicas: 1
  status:
    replicas: 1
kind: ReplicaSetList
metadata:
  resourceVersion: "918273"
