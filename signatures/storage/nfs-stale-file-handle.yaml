format: 1
id: nfs-stale-file-handle
title: A mounted network volume has gone stale
severity: error
explanation: The server no longer knows the directory that the node has mounted. The export was deleted, recreated or moved, or the server restarted with other file system ids.
remedy: |
  Check on the server that the exported directory exists. If the error follows each restart of the server, give the export a fixed `fsid`.
  Once it is there, stop every pod on the node that uses the volume, so that it is mounted afresh.
match:
  error:
    oneOf: [stale NFS file handle, stale file handle, Stale file handle]
links:
  - https://github.com/kubernetes/kubernetes/issues/75918
keywords: [ESTALE]
examples:
  - name: the mount is stale
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedMount
        message: 'MountVolume.SetUp failed for volume "data" : lstat /var/lib/kubelet/pods/7d1e/volumes/kubernetes.io~csi/data/mount: stale NFS file handle'
  - name: the directory is absent
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedMount
        message: 'MountVolume.SetUp failed for volume "data" : lstat /var/lib/kubelet/pods/7d1e/volumes/kubernetes.io~csi/data/mount: no such file or directory'
