---
apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2025-07-02T14:56:19Z"
    name: data-etcd-0
    namespace: clusters-lagoon
    uid: dd703884-1b06-4ce7-aea1-399cda545c1c
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 8Gi
    storageClassName: fast-nvme
  status:
    phase: Pending
kind: PersistentVolumeClaimList
metadata:
  resourceVersion: "918273"
