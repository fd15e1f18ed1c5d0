---
apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2024-08-13T12:55:40Z"
    name: data-etcd-0
    namespace: clusters-orchard
    uid: 07e839b5-5c55-4793-aa99-662ea3edd611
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
