format: 1
id: nfs-server-unreachable
title: A node cannot reach its NFS server
severity: error
explanation: The server is down, its name does not resolve on the node, or a firewall or security group blocks port 2049. Mounts are made by the node, which cannot use cluster DNS names.
remedy: |
  Try it from the node: `oc debug node/{{ error.about.node }} -- chroot /host rpcinfo -t SERVER nfs`
  Repair the server or the path to it. NFS version 3 also needs port 111 and the port of mountd.
match:
  error:
    any:
      - oneOf:
          - 'mount.nfs: Connection timed out'
          - 'mount.nfs: Connection refused'
          - 'mount.nfs: No route to host'
          - 'mount.nfs: Failed to resolve server'
          - 'mount.nfs4: Connection timed out'
          - 'mount.nfs4: Connection refused'
          - 'mount.nfs4: No route to host'
          - 'mount.nfs4: Failed to resolve server'
          - 'mount.nfs: Network is unreachable'
          - 'mount.nfs4: Network is unreachable'
      - oneOf: ['not responding, still trying', 'not responding, timed out']
        contains: 'nfs: server '
recovered:
  contains: 'kernel: nfs: server'
  regex: 'nfs: server \S+ OK'
explains: [pod-volumes-timed-out]
links:
  - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/102
  - https://github.com/kubernetes/kubernetes/issues/90593
keywords: [EFS]
examples:
  - name: the mount times out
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
          Output: mount.nfs: Connection timed out
  - name: a mounted server goes silent
    expect: match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 kernel: nfs: server nfs.example.com not responding, still trying
  - name: the server refuses the export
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
          Output: mount.nfs: access denied by server while mounting nfs.example.com:/exports/shop
  - name: no route at all
    expect: match
    paste: 'MountVolume.SetUp failed for volume "share" : mount failed: exit status 32 Output: mount.nfs: Network is unreachable'
