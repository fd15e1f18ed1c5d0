format: 1
id: physical-interface-needs-mac-mapping
title: The installer wants a MAC address for {{ error.interface }}, although that is the interface's real name
severity: error
explanation: >-
  Affected releases require an entry under interfaces for every Ethernet interface in networkConfig, even one that needs no
  renaming.
remedy: |
  Add the interface and its MAC address to that host's interfaces in agent-config.yaml or the NMStateConfig, or use a release that has the fix.
match:
  error:
    contains: mac-interface mapping for interface
    excludes: [not a physical interface]
    regex: mapping for interface (?<interface>en[PsvxXbucaipod]\w*) is missing
defects: [{ id: OCPBUGS-34849 }]
source: openshift/assisted-service pkg/staticnetworkconfig/generator.go
examples:
  - name: a predictable name
    expect: match
    paste: |
      failed to validate network yaml for host 0, mac-interface mapping for interface eno2 is missing
  - name: a made-up name
    expect: no-match
    paste: |
      mac-interface mapping for interface uplink is missing and not a physical interface
