format: 1
id: old-boot-loader-cannot-probe-composefs
title: A node cannot finish its system update, because grub2-mkconfig fails
severity: error
explanation: >-
  Nodes first installed from a 4.1 or 4.2 boot image still generate their GRUB configuration with grub2-mkconfig, which
  cannot probe the composefs root of 4.19. The staged system is dropped and the node boots the old one.
remedy: |
  Check on the node which image it was first installed from, and why the last boot failed: `cat /sysroot/.coreos-aleph-version.json` and `journalctl -b -1 -u ostree-finalize-staged`
  Update to a release that has the fix, which installs a static GRUB configuration, and give the MachineSets a current boot image.
match:
  error:
    any:
      - contains: [grub2-probe, failed to get canonical path of, composefs]
      - contains: 'Bootloader write config: grub2-mkconfig'
confirm:
  - check: the cluster runs or moves to 4.19 or later
    match:
      release:
        object: { kind: ClusterVersion, name: version }
        where: minorsBetween('4.19', release.status.desired.version) >= 0
        quote: release.status.desired.version
explains:
  - { kind: ClusterOperator, name: machine-config }
  - { kind: MachineConfigPool }
defects: [{ id: OCPBUGS-52485 }]
source: ostreedev/ostree src/libostree/ostree-sysroot-deploy.c
examples:
  - name: the probe fails
    expect: match
    paste: |
      /usr/sbin/grub2-probe: error: failed to get canonical path of `composefs'.
  - name: the boot partition is full
    expect: no-match
    paste: |
      error: Installing kernel: regfile copy: No space left on device
