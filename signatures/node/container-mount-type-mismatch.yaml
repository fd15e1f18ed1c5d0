format: 1
id: container-mount-type-mismatch
title: A container mounts a folder onto a file, or a file onto a folder
severity: error
explanation: >-
  Usually a `subPath` names a key that the ConfigMap or Secret lacks, or a host path did not exist, so a folder was
  created in place of the file.
remedy: |
  Compare each `subPath` and `mountPath` with the volume's keys and the image's files: `oc get pod {{ error.about.pod }} -n {{ error.about.namespace }} -o yaml`
match:
  error:
    any:
      - oneOf:
          - 'to rootfs at '
          - Are you trying to mount a directory onto a file
        regex: not a directory
      - contains: ': Not a directory'
        regex: "mount `[^`]+` to [`'][^`']+[`']: Not a directory"
source:
  - opencontainers/runc libcontainer/rootfs_linux.go
  - containers/crun src/libcrun/linux.c
examples:
  - name: a wrong subPath
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Error: container create failed: unable to start container process: error during container init: error mounting "/var/lib/kubelet/pods/1f/volume-subpaths/conf/web/0" to rootfs at "/etc/web.conf": not a directory'
  - name: a read-only parent
    expect: no-match
    paste: 'Error: container create failed: unable to start container process: error mounting "/var/lib/kubelet/pods/1f/volumes/conf" to rootfs at "/etc/web/conf": read-only file system'
  - name: crun
    expect: match
    paste: 'Error: container create failed: mount `/var/lib/kubelet/pods/0a1b/volume-subpaths/config/web/0` to `etc/web.conf`: Not a directory'
