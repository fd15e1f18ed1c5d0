format: 1
id: ignition-disk-layout-failed
title: Ignition cannot set up the disks that its config describes
severity: error
explanation: >-
  A device named in the config never appeared, or holds a partition or filesystem that differs from the one asked for.
  Names such as `/dev/sdb` change between machines and boots.
remedy: |
  Compare the config's `storage` section with `lsblk -f` on the machine.
  Name disks by `/dev/disk/by-path/` or `/dev/disk/by-id/`.
match:
  error:
    oneOf:
      - 'Ignition failed: '
      - create partitions failed
      - failed to create filesystems
    regex: failed to wait on \w+ devs|partition \d+ didn't match|filesystem is not of the correct type
source:
  - coreos/ignition internal/exec/stages/disks/disks.go
  - coreos/ignition internal/exec/stages/disks/partitions.go
examples:
  - name: no such disk
    expect: match
    paste: 'ignition[901]: Ignition failed: create partitions failed: failed to wait on disks devs: device unit dev-sdb.device timeout'
  - name: the config never arrived
    expect: no-match
    paste: 'ignition[901]: Ignition failed: resource not found'
