format: 1
id: update-refused-while-unhealthy
title: Rook will not update Ceph while the cluster is unhealthy
severity: error
explanation: Restarting daemons in a cluster with errors could make data unavailable, so the update waits.
remedy: |
  Read what is wrong, in the toolbox pod: `ceph health detail`
  Repair that; the update then goes on by itself. Do not set skipUpgradeChecks to get past it.
match:
  error:
    contains: is not healthy, refusing to upgrade
explainedBy: [ceph-cluster-full, monitors-do-not-reach-quorum]
source: rook/rook pkg/operator/ceph/cluster/version.go
keywords: [ODF, Rook, HEALTH_ERR]
examples:
  - name: the update waits
    expect: match
    paste: |
      failed the ceph version check: ceph status in namespace storage is not healthy, refusing to upgrade. Either fix the health issue or force an update
  - name: it is forced
    expect: no-match
    paste: |
      ceph is not healthy but SkipUpgradeChecks is set, forcing upgrade.
