format: 1
id: no-device-for-osds
title: Rook finds no disk that it can use for an OSD on {{ error.host }}
severity: error
explanation: >-
  Rook takes only disks that match its storage settings and carry no file system, partition table or mount. The lines before
  this one say why each was skipped. On a node that is meant to have no OSD, this is expected.
remedy: |
  Read the reasons: `oc logs -n {{ error.namespace }} -l app=rook-ceph-osd-prepare --tail=-1 | grep skipping`
  Compare them with the node's disks: `lsblk -f`
  Add an empty disk or correct the device filter. Wipe a disk only when you are sure that nothing on it is needed.
match:
  error:
    contains: skipping OSD configuration as no devices matched the storage settings
    regex: for this node "(?<host>[^"]+)"
unless:
  - check: the cluster has running OSDs
    match:
      osd:
        object: { kind: Deployment, name: rook-ceph-osd-* }
        where: osd.status.availableReplicas >= 1.0
source: rook/rook pkg/daemon/ceph/osd/daemon.go
keywords: [ODF, Rook, OSD count 0]
examples:
  - name: nothing is left
    expect: match
    paste: |
      2025-03-04 10:00:00.000000 W | cephosd: skipping OSD configuration as no devices matched the storage settings for this node "worker-0"
  - name: only the system disk is skipped
    expect: no-match
    paste: |
      2025-03-04 10:00:00.000000 I | cephosd: skipping device "sda4" with mountpoint "sysroot"
