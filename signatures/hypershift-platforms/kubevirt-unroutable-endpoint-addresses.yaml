format: 1
id: kubevirt-unroutable-endpoint-addresses
title: Guest load balancers send part of their traffic to unroutable VM addresses
severity: error
mode: configuration
confidence: confirmed
explanation: Each VM's endpoint lists its OVN management port beside its real address. The management cluster cannot reach that port, so about half of the connections time out.
remedy: Move the hosted cluster to a release with the fix by setting `spec.release.image` on the HostedCluster. Edits to the EndpointSlices are reverted.
match:
  slice:
    object: { kind: EndpointSlice, in: control-plane }
    where: cluster.platform == 'KubeVirt'
  endpoint:
    each: slice.endpoints
    where: endpoint.addresses.size() > 1
    quote: endpoint.addresses[1]
defects: [{ id: OCPBUGS-95615 }]
explains:
  - { kind: ClusterOperator, name: [ingress, console] }
source: openshift/hypershift control-plane-operator/hostedclusterconfigoperator/controllers/machine/machine.go
examples:
  - name: one endpoint has two addresses
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: KubeVirt } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: EndpointSlice
        metadata: { name: shop-b2x4z-ipv4, namespace: clusters-demo }
        endpoints: [{ addresses: [192.0.2.21, 10.132.0.2] }]
  - name: two endpoints have one address each
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: KubeVirt } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: EndpointSlice
        metadata: { name: shop-b2x4z-ipv4, namespace: clusters-demo }
        endpoints: [{ addresses: [192.0.2.21] }, { addresses: [192.0.2.22] }]
