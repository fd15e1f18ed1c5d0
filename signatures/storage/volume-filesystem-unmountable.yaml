format: 1
id: volume-filesystem-unmountable
title: The file system on a volume is damaged or not of the expected kind
severity: error
explanation: The disk is attached, but the kernel or `fsck` rejects it. It was damaged by a crash or a second writer, or the volume's `fsType` or mount options do not suit it.
remedy: |
  Read the kernel's reason on the node with `dmesg`, and compare `blkid DEVICE` with the volume's `fsType` and `mountOptions`.
  If it is damaged, take a snapshot first, since a repair can discard data. Then run `xfs_repair` or `e2fsck` on the unmounted device.
match:
  error:
    any:
      - contains: [found errors on device, but could not correct them]
      - contains: bad superblock on /dev/
      - contains: 'mount(2) system call failed: Structure needs cleaning'
explains: [pod-volumes-timed-out]
links:
  - https://github.com/kubernetes/kubernetes/issues/101444
source: kubernetes/kubernetes staging/src/k8s.io/mount-utils/mount_linux.go
examples:
  - name: fsck gives up
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedMount
        message: 'MountVolume.MountDevice failed for volume "pvc-7d1e" : ''fsck'' found errors on device /dev/sdb but could not correct them: UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY.'
  - name: the kernel refuses the disk
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedMount
        message: |
          MountVolume.SetUp failed for volume "data" : mount failed: exit status 32
          Mounting command: mount
          Mounting arguments: -t xfs /dev/sdb /var/lib/kubelet/pods/7d1e/volumes/data
          Output: mount: wrong fs type, bad option, bad superblock on /dev/sdb, missing codepage or helper program, or other error.
  - name: a network file system is meant
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedMount
        message: |
          MountVolume.SetUp failed for volume "data" : mount failed: exit status 32
          Mounting command: mount
          Mounting arguments: -t nfs nfs.example.com:/exports/shop /var/lib/kubelet/pods/7d1e/volumes/data
          Output: mount: wrong fs type, bad option, bad superblock on nfs.example.com:/exports/shop,
