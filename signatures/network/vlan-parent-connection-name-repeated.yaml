format: 1
id: vlan-parent-connection-name-repeated
title: The gateway bridge cannot be built on a VLAN, because two connections share its parent's name
severity: error
explanation: >-
  configure-ovs looks the VLAN's parent up by name and gets one device line for each connection of that name. nmcli refuses
  the result, so br-ex is not created and the kubelet does not start.
remedy: |
  List the connections on the node: `nmcli -f NAME,UUID,DEVICE connection show`
  Rename or remove the unused namesake and reboot, or update to a release that has the fix.
match:
  error:
    contains: ['Failed to add ''ovs-if-phys0'' connection: vlan.parent']
explains:
  - ovn-gateway-bridge-not-built
defects: [{ id: OCPBUGS-24356 }]
source: openshift/machine-config-operator templates/common/_base/files/configure-ovs-network.yaml
examples:
  - name: the parent is two lines
    expect: match
    paste: |
      configure-ovs.sh[2104]: Error: Failed to add 'ovs-if-phys0' connection: vlan.parent: ' bond0' is neither an UUID nor an interface name
  - name: another property is refused
    expect: no-match
    paste: |
      configure-ovs.sh[2104]: Error: Failed to add 'ovs-if-phys0' connection: bond.options: invalid option
