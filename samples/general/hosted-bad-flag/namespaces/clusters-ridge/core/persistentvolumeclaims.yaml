---
apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2025-08-16T06:12:47Z"
    name: data-etcd-0
    namespace: clusters-ridge
    uid: b97118d0-ce0d-4e3f-adc1-8711f9a19666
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
