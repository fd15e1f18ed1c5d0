format: 1
id: deletion-waits-for-dependents
title: A Ceph resource is not deleted while others depend on it
severity: warning
explanation: >-
  Rook keeps a cluster, pool, file system or object store for as long as anything that the message lists still exists, to
  protect its data.
remedy: |
  Check whether the deletion was intended. If not, leave the finalizer in place: it is all that keeps the data.
  If it was, back up and remove the listed dependents first.
match:
  error:
    contains: will not be deleted until all dependents are removed
source: rook/rook pkg/operator/ceph/reporting/reporting.go
keywords: [ODF, Rook, uninstall, finalizer]
examples:
  - name: a pool remains
    expect: match
    paste: |
      CephCluster "storage/ceph" will not be deleted until all dependents are removed: CephBlockPool: [replicated]
  - name: it can go
    expect: no-match
    paste: |
      CephCluster "storage/ceph" can be deleted safely
