format: 1
id: ostree-boot-partition-full
title: A node's /boot is too full to install the new kernel
severity: error
explanation: >-
  The update is staged, but fails as the node shuts down, so the node comes back on the old system. Pinned deployments
  or stray files such as kdump images take the space.
remedy: |
  On the node: `df -h /boot; rpm-ostree status; journalctl -b -1 -u ostree-finalize-staged`
  Remove stray files. `rpm-ostree cleanup -r` frees a kernel too, but deletes the deployment that you could roll back to.
match:
  error:
    contains:
      - Installing kernel
      - No space left on device
explains:
  - machine-config-os-image-mismatch
links:
  - https://github.com/ostreedev/ostree/issues/1648
  - https://github.com/coreos/fedora-coreos-tracker/issues/819
examples:
  - name: finalizing fails
    expect: match
    paste: 'ostree[7410]: error: Installing kernel: regfile copy: No space left on device'
  - name: ostree makes room by itself
    expect: no-match
    paste: 'ostree[7410]: Insufficient space left in bootfs; updating bootloader in two steps'
