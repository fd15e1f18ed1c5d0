---
apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2025-07-27T17:27:09Z"
    name: image-registry-storage
    namespace: openshift-image-registry
    uid: ae51b7bf-b7e2-436f-af1a-786f89d9b51b
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 8Gi
    storageClassName: nfs
    volumeName: pvc-e233e0be-d40b-42fe-a13f-a077b1e0bdcf
  status:
    phase: Bound
kind: PersistentVolumeClaimList
metadata:
  resourceVersion: "918273"
