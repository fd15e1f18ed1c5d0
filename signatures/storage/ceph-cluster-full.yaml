format: 1
id: ceph-cluster-full
title: Ceph is full and has stopped taking writes
severity: critical
explanation: At least one OSD has reached the full ratio, so Ceph blocks writes to its pools. Pods that use these volumes hang, and new volumes cannot be made.
remedy: |
  See where the space is used, in the toolbox pod: `ceph df` and `ceph osd df`
  Add disks or storage nodes. Even deleting data needs writes, so follow the runbook before changing any ratio.
match:
  error:
    any:
      - contains: ' full osd(s)'
        regex: \d full osd\(s\)
      - condition: { kind: Alert, name: CephClusterReadOnly, type: Firing }
recovered:
  contains: 'Health check cleared: OSD_FULL'
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephClusterReadOnly.md
keywords: [ODF, Rook]
examples:
  - name: the health check fails
    expect: match
    paste: 'cluster [ERR] Health check failed: 3 full osd(s) (OSD_FULL)'
  - name: an OSD is only nearly full
    expect: no-match
    paste: 'cluster [WRN] Health check failed: 1 nearfull osd(s) (OSD_NEARFULL)'
