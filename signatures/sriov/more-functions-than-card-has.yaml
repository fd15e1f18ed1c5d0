format: 1
id: more-functions-than-card-has
title: An SR-IOV policy asks for more virtual functions than the card offers
severity: error
explanation: >-
  The limit is set in the card's firmware. Zero usually means that SR-IOV is off in the BIOS or for that port.
remedy: |
  Read the limit on the node: `cat /sys/class/net/INTERFACE/device/sriov_totalvfs`
  Lower numVfs, or raise the limit in the firmware.
match:
  error:
    any:
      - contains: is larger than TotalVfs
      - contains: [numVfs(, exceed the maximum allowed value]
source:
  - k8snetworkplumbingwg/sriov-network-operator pkg/host/internal/sriov/sriov.go
  - k8snetworkplumbingwg/sriov-network-operator pkg/webhook/validate.go
examples:
  - name: the daemon refuses
    expect: match
    paste: |
      cannot config SRIOV device: NumVfs (64) is larger than TotalVfs (8)
  - name: two policies overlap
    expect: no-match
    paste: |
      VF index range in ens1f0#0-3 is overlapped with existing policy fast
