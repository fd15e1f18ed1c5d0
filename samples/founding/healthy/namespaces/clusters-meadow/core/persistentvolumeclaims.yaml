---
apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2025-06-12T09:21:44Z"
    name: data-etcd-0
    namespace: clusters-meadow
    uid: 2d3ce01c-e0ce-4ab7-a468-df42b6504dc3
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
