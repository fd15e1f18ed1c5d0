format: 1
id: host-interface-has-no-mac-mapping
title: The static network configuration uses {{ error.interface }} without saying which card that is
severity: error
explanation: A name that is not the kernel's own must be tied to a MAC address under interfaces.
remedy: |
  Add that name and its MAC address to the host's interfaces in agent-config.yaml or the NMStateConfig.
match:
  error:
    contains: mac-interface mapping for interface
    regex: mapping for interface (?<interface>\S+) is missing
source: openshift/assisted-service pkg/staticnetworkconfig/generator.go
examples:
  - name: a made-up name
    expect: match
    paste: |
      mac-interface mapping for interface uplink is missing and not a physical interface
  - name: the name is the kernel's
    expect: no-match
    paste: |
      Interface eno1 has no mac-interface mapping but matches a physical interface
