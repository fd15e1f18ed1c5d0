format: 1
id: egress-ip-placed-on-full-node
title: An egress IP was placed on a node whose interface can take no more addresses
severity: error
confidence: possible
explanation: >-
  A node with no capacity left is annotated without the figure, which OVN-Kubernetes reads as unlimited. Addresses added to
  the interface outside the cluster give the same refusal.
remedy: |
  Read each node's capacity: `oc get nodes -l k8s.ovn.org/egress-assignable -o yaml | grep cloud.network.openshift.io/egress-ipconfig`
  Label more nodes as egress-assignable, or use larger instances. If a full node's capacity is empty, update to a release that has the fix.
match:
  error:
    contains: [Error processing cloud assignment request, PrivateIpAddressLimitExceeded]
explains:
  - egress-ip-unassigned
defects: [{ id: OCPBUGS-60806 }]
source: openshift/cloud-network-config-controller pkg/controller/cloudprivateipconfig/cloudprivateipconfig_controller.go
examples:
  - name: the interface is full
    expect: match
    paste: |
      Error processing cloud assignment request, err: PrivateIpAddressLimitExceeded: Number of private addresses will exceed limit.
  - name: the address is taken
    expect: no-match
    paste: |
      Error processing cloud assignment request, err: InvalidParameterValue: Address is in use.
