---
apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2025-01-09T07:19:44Z"
    name: image-registry-storage
    namespace: openshift-image-registry
    uid: b1816d12-ea97-4ecd-a689-a50d508ee2c6
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 8Gi
  status:
    phase: Pending
kind: PersistentVolumeClaimList
metadata:
  resourceVersion: "918273"
