format: 1
id: kernel-cannot-create-functions
title: The kernel cannot create the virtual functions of an SR-IOV card
severity: error
explanation: >-
  The functions need address space on the PCI bus. The firmware reserves none when SR-IOV is off in the BIOS, or too little.
  The node's memory is not the problem.
remedy: |
  Read the kernel's reason on the node: `journalctl -k | grep -iE 'sr-iov|sriov|MMIO'`
  Turn SR-IOV on in the BIOS, for the system and for the card. If it is on, try fewer functions or the kernel argument pci=realloc.
match:
  error:
    contains: 'sriov_numvfs: cannot allocate memory'
source: k8snetworkplumbingwg/sriov-network-operator pkg/host/internal/sriov/sriov.go
examples:
  - name: there is no address space
    expect: match
    paste: |
      write /sys/bus/pci/devices/0000:3b:00.0/sriov_numvfs: cannot allocate memory
  - name: the card is busy
    expect: no-match
    paste: |
      write /sys/bus/pci/devices/0000:3b:00.0/sriov_numvfs: device or resource busy
