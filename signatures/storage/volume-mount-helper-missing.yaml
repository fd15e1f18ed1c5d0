format: 1
id: volume-mount-helper-missing
title: A node lacks the program that mounts NFS or SMB volumes
severity: error
explanation: '`mount` needs a helper such as `mount.nfs` or `mount.cifs` for network file systems, and the node does not have it.'
remedy: |
  Install it on every node: `nfs-utils` or `nfs-common` for NFS, and `cifs-utils` for SMB.
match:
  error:
    contains: need a /sbin/mount.
explains: [pod-volumes-timed-out]
links:
  - https://github.com/kubernetes/kubernetes/issues/30310
examples:
  - name: mount.nfs is absent
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedMount
        message: |
          MountVolume.SetUp failed for volume "data" : mount failed: exit status 32
          Mounting command: mount
          Mounting arguments: -t nfs nfs.example.com:/exports/shop /var/lib/kubelet/pods/7d1e/volumes/data
          Output: mount: /var/lib/kubelet/pods/7d1e/volumes/data: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.
  - name: a disk is refused
    expect: no-match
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
