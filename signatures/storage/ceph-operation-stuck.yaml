format: 1
id: ceph-operation-stuck
title: The Ceph CSI driver is stuck on an earlier request for a volume
severity: error
confidence: possible
explanation: The driver refuses each retry because the first request has never returned. It usually hangs because the driver cannot reach the monitors or OSDs, or because Ceph is full or unhealthy.
remedy: |
  Check Ceph: `oc get cephcluster -A`, and `ceph status` in the toolbox pod.
  From the driver's pod, check ports 3300 and 6789 of the monitors and 6800-7300 of the OSDs. Restart that pod only once they answer.
match:
  error:
    contains: [an operation with the given Volume ID, already exists]
    atLeast: 3
recovered:
  oneOf: [Successfully provisioned volume, MountVolume.MountDevice succeeded]
explainedBy: [ceph-cluster-full]
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephClusterErrorState.md
source: ceph/ceph-csi internal/util/idlocker.go
keywords: [ODF, Rook]
examples:
  - name: every retry is refused
    expect: match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: ProvisioningFailed
        message: 'failed to provision volume with StorageClass "ceph-rbd": rpc error: code = Aborted desc = an operation with the given Volume ID pvc-7d1e already exists'
        count: 30
  - name: one retry overlaps a slow request
    expect: no-match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: ProvisioningFailed
        message: 'failed to provision volume with StorageClass "ceph-rbd": rpc error: code = Aborted desc = an operation with the given Volume ID pvc-7d1e already exists'
        count: 1
