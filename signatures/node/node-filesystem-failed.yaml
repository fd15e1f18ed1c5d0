format: 1
id: node-filesystem-failed
title: The kernel shut down a filesystem on a node after errors
severity: critical
explanation: >-
  The device returned I/O errors or the filesystem is corrupt, so it is closed or read-only. The cause is the disk or
  the path to it, or a volume that was detached while mounted.
remedy: |
  Find the device and the first error: `journalctl -k | grep -E 'I/O error|XFS|EXT4'; lsblk`
  Repair the disk or storage path, then mount it again or reboot. Take a snapshot before `xfs_repair` or `fsck`, which can discard data.
match:
  error:
    oneOf:
      - Shutting down filesystem
      - Remounting filesystem read-only
      - Corruption of in-memory data
      - Filesystem has been shut down due to log error
    excludes:
      - User initiated
explains:
  - container-runtime-down
  - container-storage-corrupt
links:
  - https://github.com/kubernetes/node-problem-detector/pull/845
examples:
  - name: XFS gives up
    expect: match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 kernel: XFS (sda4): Log I/O Error Detected. Shutting down filesystem
  - name: a clean unmount
    expect: no-match
    paste: 'Mar 04 10:00:00 worker-0 kernel: XFS (sdb): Unmounting Filesystem'
  - name: a newer kernel
    expect: match
    paste: 'Mar 04 10:00:00 worker-0 kernel: XFS (sda4): Filesystem has been shut down due to log error (0x2).'
