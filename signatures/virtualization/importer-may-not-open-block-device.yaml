format: 1
id: importer-may-not-open-block-device
title: CDI's pod may not open the block volume that it is to fill
severity: error
explanation: >-
  The importer does not run as root. Unless the container runtime gives devices to the pod's user, the device belongs to
  root. OpenShift has that setting on; other distributions often do not.
remedy: |
  Check device_ownership_from_security_context in the node's CRI-O or containerd configuration.
  Turn it on and restart the runtime, or use a volume in file system mode.
match:
  error:
    contains: [/dev/cdi-block-volume, Permission denied]
source: kubevirt/containerized-data-importer doc/block_cri_ownership_config.md
keywords: [CDI, importer, blockdev]
examples:
  - name: the device is refused
    expect: match
    paste: |
      blockdev: cannot open /dev/cdi-block-volume: Permission denied
  - name: the device is written
    expect: no-match
    paste: |
      Writing data to /dev/cdi-block-volume
