format: 1
id: coreos-install-disk-busy
title: coreos-installer cannot write to a disk that is in use
severity: error
explanation: >-
  A partition of the target disk is mounted or held by LVM, RAID or multipath, usually left from an earlier system.
  The target may also be the wrong disk.
remedy: |
  See what holds it: `lsblk -o NAME,TYPE,FSTYPE,MOUNTPOINT`, and make sure that it is the intended disk.
  Release it with `umount`, `vgchange -an` or `mdadm --stop`, and install again. Installing destroys the data on that disk.
match:
  error:
    contains: found busy partitions
recovered:
  contains: Install complete.
source: coreos/coreos-installer src/install.rs
examples:
  - name: an old volume group
    expect: match
    paste: |
      Error: checking for exclusive access to /dev/sda
      Caused by: found busy partitions
  - name: a wrong path
    expect: no-match
    paste: 'Error: /dev/sdz is not a block device'
