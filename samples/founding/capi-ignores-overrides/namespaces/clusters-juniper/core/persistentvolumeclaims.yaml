---
apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2026-01-14T07:03:12Z"
    name: data-etcd-0
    namespace: clusters-juniper
    uid: 7f0e7342-94f6-496d-a5f0-df9b7958991c
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 8Gi
    storageClassName: standard-csi
    volumeName: pvc-a7e09ab0-d8fd-4906-a615-5f787efd7ac1
  status:
    phase: Bound
kind: PersistentVolumeClaimList
metadata:
  resourceVersion: "918273"
