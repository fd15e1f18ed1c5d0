format: 1
id: disk-belongs-to-another-cluster
title: A disk meant for an OSD still holds the data of another Ceph cluster
severity: error
explanation: >-
  The disk has the label of an earlier installation, so Rook leaves it alone. This follows a reinstallation on disks that
  were not wiped, or the loss of the monitors' data, after which Rook starts a new cluster.
remedy: |
  Compare the id in the message with the current one: `oc get cephclusters.ceph.rook.io -A -o custom-columns=NAME:.metadata.name,FSID:.status.ceph.fsid`
  If the old data is needed, stop: the old cluster's monitors must be restored.
  Only if it is not, wipe the disk as Rook's teardown guide describes. Newer Ceph keeps copies of its label further into the disk.
match:
  error:
    contains: belonging to a different ceph cluster
    regex: 'osd\.\d+: "[^"]+" belonging to'
explains:
  - no-device-for-osds
source: rook/rook pkg/daemon/ceph/osd/volume.go
keywords: [ODF, Rook, fsid, bluestore]
examples:
  - name: an old OSD
    expect: match
    paste: |
      2025-03-04 10:00:00.000000 I | cephosd: skipping osd.0: "1a2b3c4d" belonging to a different ceph cluster "5e6f7a8b"
  - name: an OSD of this cluster
    expect: no-match
    paste: |
      2025-03-04 10:00:00.000000 I | cephosd: skipping device "sdb" with osd 0 already configured
