format: 1
id: calico-bgp-peering-down
title: Calico cannot establish BGP with its peers
severity: error
explanation: calico-node is not ready because its BGP sessions stay down. TCP port 179 is blocked between nodes, or Calico picked the wrong interface for the node's address.
remedy: |
  See the sessions and the addresses in use: `calicoctl node status`
  If a node peers from the wrong address, set `IP_AUTODETECTION_METHOD` to the right interface. If the addresses are right, open TCP 179 between nodes.
match:
  error:
    any:
      - contains: BGP not established with
        atLeast: 3
      - contains: BGP not established with
        where: error.pasted
source: projectcalico/node pkg/health/health.go
examples:
  - name: the probe keeps failing
    expect: match
    events:
      - kind: Pod
        namespace: kube-system
        name: calico-node-x2x7k
        reason: Unhealthy
        message: 'Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 192.0.2.11,192.0.2.12'
        count: 40
  - name: one failure while starting
    expect: no-match
    events:
      - kind: Pod
        namespace: kube-system
        name: calico-node-x2x7k
        reason: Unhealthy
        message: 'Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 192.0.2.11'
        count: 1
