format: 1
id: agent-installer-checks-libvirt-bridge
title: The installer looks for the bridge {{ error.bridge }} on the machine where it runs
severity: error
confidence: possible
explanation: >-
  An installer-provisioned bare metal installation needs that bridge for its bootstrap machine. An agent-based one does not,
  but affected builds of openshift-baremetal-install check for it all the same.
remedy: |
  For an agent-based installation, use openshift-install or a build that has the fix.
  Otherwise compare externalBridge in install-config.yaml with the host's bridges: `ip link show type bridge`
match:
  error:
    contains: ['externalBridge: Invalid value', could not find interface]
    regex: could not find interface "(?<bridge>[\w.-]+)"
defects: [{ id: OCPBUGS-30941 }]
source: openshift/installer pkg/types/baremetal/validation/libvirt.go
examples:
  - name: the bridge is missing
    expect: match
    paste: |
      Platform.BareMetal.externalBridge: Invalid value: "baremetal": could not find interface "baremetal"
  - name: another field
    expect: no-match
    paste: |
      platform.baremetal.apiVIPs: Invalid value: "192.0.2.5": IP expected to be in one of the machine networks
