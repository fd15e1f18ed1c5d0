format: 1
id: nfs-export-refused
title: The NFS server refuses to export {{ error.export }}
severity: error
explanation: The server answered, but the path is not exported or does not exist, or the export does not allow this node's address.
remedy: |
  On the server, compare the path and the allowed clients with the nodes: `exportfs -v`
  Correct the export and run `exportfs -ra`, or correct the path in the volume. Clients behind NAT need the `insecure` option.
match:
  error:
    oneOf: [access denied by server while mounting, 'failed, reason given by server']
    regex: 'mount\.nfs4?: (?:access denied by server while )?mounting (?<export>[^\s"]+)'
explains: [pod-volumes-timed-out]
links:
  - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/262
examples:
  - name: the node is not allowed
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
          Output: mount.nfs: access denied by server while mounting nfs.example.com:/exports/shop
    binds: { error.export: 'nfs.example.com:/exports/shop' }
  - name: the path is absent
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
          Output: mount.nfs: mounting nfs.example.com:/exports/shop failed, reason given by server: No such file or directory
  - name: the server is silent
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
          Output: mount.nfs: Connection timed out
