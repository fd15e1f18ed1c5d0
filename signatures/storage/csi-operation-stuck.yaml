format: 1
id: csi-operation-stuck
title: A CSI driver is stuck on an earlier request for a volume
severity: error
confidence: possible
explanation: >-
  The driver refuses each retry because the first request has never returned. It usually hangs because it cannot reach
  the storage system, or because that is full or unhealthy.
remedy: |
  Find the first request for this volume in the driver's log, and check the storage system. For Ceph, run `ceph status` in the toolbox pod.
  From the driver's pod, check the path to it; Ceph needs ports 3300, 6789 and 6800-7300. Restart that pod only once the storage answers.
match:
  error:
    # One refusal is normal while a slow request finishes.
    any:
      - contains: 'n operation with the given '
        regex: '[Aa]n operation with the given (?:[Vv]olume|Snapshot).{1,300} (?:already exists|is already in progress)'
        atLeast: 3
      - contains: 'n operation with the given '
        regex: '[Aa]n operation with the given (?:[Vv]olume|Snapshot).{1,300} (?:already exists|is already in progress)'
        where: error.pasted
recovered:
  oneOf: [Successfully provisioned volume, MountVolume.MountDevice succeeded]
explainedBy:
  - ceph-cluster-full
  - cephfs-no-metadata-server
  - nfs-server-unreachable
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephClusterErrorState.md
source:
  - ceph/ceph-csi internal/util/idlocker.go
  - kubernetes-sigs/aws-ebs-csi-driver pkg/driver/node.go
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
  - name: with a capital letter
    expect: match
    paste: 'MountVolume.MountDevice failed for volume "pvc-0a1b" : rpc error: code = Aborted desc = An operation with the given Volume ID disk-0a1b already exists'
  - name: the EBS driver
    expect: match
    paste: 'MountVolume.MountDevice failed for volume "pvc-0a1b" : rpc error: code = Aborted desc = An operation with the given volume="vol-0a1b" is already in progress'
