format: 1
id: ovn-gateway-bridge-not-built
title: A node cannot build the OVN gateway bridge br-ex
severity: error
explanation: At boot, `ovs-configuration.service` moves the interface with the default route into `br-ex`. It found no default route or could not bring the connection up, so OVN-Kubernetes cannot start there.
remedy: |
  On the node, read `journalctl -b -u ovs-configuration` and check `ip route` and `nmcli connection`.
  Restore the default route (DHCP, bond, VLAN or static profile), then reboot the node.
match:
  error:
    oneOf:
      - 'ERROR: configure-ovs exited with error'
      - unable to find default gateway and none provided
      - 'error looking up gw interface: "br-ex"'
      - ailed to get default gateway interface
explains: [cni-never-configured]
source:
  - openshift/machine-config-operator templates/common/_base/files/configure-ovs-network.yaml
  - ovn-org/ovn-kubernetes go-controller/pkg/node/gateway_init.go
  - ovn-org/ovn-kubernetes go-controller/pkg/node/helper_linux.go
examples:
  - name: the script gives up
    expect: match
    paste: 'Mar 04 10:00:00 worker-0 configure-ovs.sh[1402]: ERROR: configure-ovs exited with error: 1'
  - name: the bridge is absent
    expect: match
    paste: 'F0304 10:00:00.000000    4211 ovnkube.go:137] error looking up gw interface: "br-ex", error: Link not found'
  - name: the script is still waiting
    expect: no-match
    paste: 'Mar 04 10:00:00 worker-0 configure-ovs.sh[1402]: No default route found on attempt: 1'
  - name: an older release
    expect: match
    paste: F0304 10:00:00.120000 1 ovnkube.go:130] failed to get default gateway interface
