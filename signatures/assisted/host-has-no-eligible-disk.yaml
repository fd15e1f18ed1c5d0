format: 1
id: host-has-no-eligible-disk
title: A host has no disk that the installer can use
severity: error
explanation: >-
  Every disk is too small, removable, of an unsupported type, or not seen at all. Root device hints may also point at one of
  those.
remedy: |
  List the disks on the host: `lsblk -o NAME,SIZE,TYPE,RM,WWN`
  Give it a disk of the required size, or correct rootDeviceHints.
match:
  error:
    oneOf: [No eligible disks were found, Requested installation disk is not part of the host's valid disks]
recovered: { contains: Sufficient disk capacity }
explains:
  - agent-validations-failing
source: [openshift/assisted-service internal/host/validator.go, openshift/assisted-service internal/host/host.go]
keywords: [agent-based installer, has-min-valid-disks]
examples:
  - name: no disk qualifies
    expect: match
    paste: |
      level=warning msg=Host master-0 validation: No eligible disks were found, please check specific disks to see why they are not eligible
  - name: a disk qualifies
    expect: no-match
    paste: |
      level=info msg=Host master-0 validation: Sufficient disk capacity
