---
apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2025-09-06T12:33:08Z"
    name: data-etcd-0
    namespace: clusters-summit
    uid: ec4c17e4-6b2d-416e-a2a4-f868d08a1acd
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
