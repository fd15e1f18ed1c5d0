format: 1
id: ovn-node-mtu-too-small
title: The node's MTU of {{ error.mtu }} is too small for the cluster network
severity: error
explanation: OVN-Kubernetes needs room for its Geneve header on top of the cluster MTU, and refuses to start on a node whose interface has less. The node differs from those on which the cluster MTU was chosen.
remedy: |
  Read the cluster MTU: `oc get network.config cluster -o jsonpath='{.status.clusterNetworkMTU}'`
  Raise the MTU of the interface and its switch path to at least 100 more, or lower the cluster MTU with the MTU migration procedure.
match:
  error:
    contains: too small for specified overlay MTU
    regex: MTU \((?<mtu>\d+)\)
explains:
  - { kind: Pod, namespace: openshift-ovn-kubernetes }
source: ovn-org/ovn-kubernetes go-controller/pkg/node/default_node_network_controller.go
keywords: [jumbo frames]
examples:
  - name: the interface has 1500 and the cluster 8900
    expect: match
    paste: 'F0304 10:00:00.000000    4211 ovnkube.go:137] failed to start node network controller: MTU (1500) of network interface br-ex is too small for specified overlay MTU (8958)'
    binds: { error.mtu: '1500' }
  - name: the MTU is enough
    expect: no-match
    paste: I0304 10:00:00.000000    4211 default_node_network_controller.go:1200] MTU (9000) of network interface br-ex is big enough to deal with Geneve header overhead (sum 8958).
