format: 1
id: cni-bridge-address-stale
title: The CNI bridge on a node still has the address of an earlier pod subnet
severity: error
explanation: The bridge plugin will not renumber an existing bridge. The node rejoined the cluster with another pod subnet, or two network plugins are configured on it.
remedy: |
  Compare `ip address show cni0` with the node's subnet: `kubectl get node {{ error.about.node }} -o jsonpath='{.spec.podCIDR}'`
  Leave only one plugin's file in `/etc/cni/net.d`, then drain and reboot the node so that the bridge is made afresh.
match:
  error:
    contains: already has an IP address different from
source: containernetworking/plugins plugins/main/bridge/bridge.go
examples:
  - name: the bridge has the old subnet
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": failed to set bridge addr: "cni0" already has an IP address different from 192.0.2.1/24'
  - name: the bridge cannot be given any address
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": failed to set bridge addr: could not add IP address to "cni0": permission denied'
