format: 1
id: mellanox-firmware-locked-by-secure-boot
title: The SR-IOV operator cannot configure a Mellanox card under Secure Boot
severity: error
explanation: >-
  Secure Boot puts the kernel in lockdown, which keeps the operator's tools from reaching the card's firmware.
remedy: |
  Check on the node: `cat /sys/kernel/security/lockdown`
  Set the number of functions in the firmware beforehand, and list mellanox under disablePlugins in the SriovOperatorConfig.
match:
  error:
    contains: ellanox device detected when in lockdown mode
source: k8snetworkplumbingwg/sriov-network-operator pkg/plugins/mellanox/mellanox_plugin.go
examples:
  - name: the plug-in stops
    expect: match
    paste: |
      mellanox device detected when in lockdown mode
  - name: there is nothing to do
    expect: no-match
    paste: |
      mellanox plugin Apply() - skipping due to lockdown mode
