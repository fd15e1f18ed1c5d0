format: 1
id: lvm-storage-has-no-usable-disk
title: LVM Storage cannot build its volume group from the node's disks
severity: error
explanation: >-
  It takes only disks that exist, are writable, and carry no partition, file system or other volume group. The node's status
  says why each was left out.
remedy: |
  Read the reasons: `oc get lvmvolumegroupnodestatuses.lvm.topolvm.io -A -o yaml`
  Correct deviceSelector, using stable paths under /dev/disk/by-path, or add an empty disk. Wipe a disk only when you are sure that nothing on it is needed.
match:
  error:
    any:
      - contains: there were no available devices to create it
      - contains: [mandatory device path ", cannot be used]
source:
  - openshift/lvm-operator internal/controllers/vgmanager/controller.go
  - openshift/lvm-operator internal/controllers/vgmanager/devices.go
keywords: [LVMS, TopoLVM, LVMCluster]
examples:
  - name: a named disk is in use
    expect: match
    paste: |
      mandatory device path "/dev/sdb" cannot be used, because it is NOT available as a new device for the Volume Group
  - name: the system disk is left out
    expect: no-match
    paste: |
      /dev/sda is not part of the device selector or could not be resolved via symlink resolution
