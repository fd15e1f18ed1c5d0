format: 1
id: kubevirt-false-cidr-conflict
title: The NodePool reports a cluster network conflict that is not real
severity: warning
mode: configuration
confidence: confirmed
explanation: KubeVirt machines also report the address of their OVN management port, which rightly lies in the cluster network. The HyperShift operator takes it for a clash, although the machine's real address is outside.
remedy: Upgrade the HyperShift operator. The networks need no change, and the condition can be ignored until then.
match:
  error:
    contains: collides with cluster-network cidr
    regex: 'machine \[(?<machine>[^\]]+)\] with ip \[[^\]]+\] collides with cluster-network cidr \[(?<cidr>[^\]]+)\]'
    condition: { kind: NodePool, type: ClusterNetworkCIDRConflict, status: 'True' }
  machine:
    object: { kind: Machine, name: '{{ error.machine }}', in: control-plane }
    where: cluster.platform == 'KubeVirt'
  hosted:
    object: { kind: HostedCluster }
  outside:
    each: machine.status.addresses
    where: >-
      outside.type in ['InternalIP', 'ExternalIP']
      && !outside.address.startsWith('x-ipv')
      && !([error.cidr, '169.254.0.0/16', 'fe80::/10'].exists(cidr, outside.address.inCidr(cidr)))
      && !hosted.spec.?networking.?clusterNetwork.orValue([]).exists(network, outside.address.inCidr(network.cidr))
    quote: outside.address
defects: [{ id: OCPBUGS-84269 }]
source: openshift/hypershift hypershift-operator/controllers/nodepool/conditions.go
examples:
  - name: the machine has an address outside the cluster network
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: KubeVirt } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: NodePool
        metadata: { name: workers, namespace: clusters }
        spec: { clusterName: demo }
        status:
          conditions:
            - {
                type: ClusterNetworkCIDRConflict,
                status: 'True',
                reason: InvalidConfiguration,
                message: 'machine [workers-b2x4z] with ip [10.132.0.2] collides with cluster-network cidr [10.132.0.0/14]',
              }
      - kind: Machine
        metadata: { name: workers-b2x4z, namespace: clusters-demo }
        status: { addresses: [{ type: InternalIP, address: '192.0.2.21' }, { type: InternalIP, address: 10.132.0.2 }] }
  - name: its only other address is link-local, so the conflict is real
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: KubeVirt } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: NodePool
        metadata: { name: workers, namespace: clusters }
        spec: { clusterName: demo }
        status:
          conditions:
            - {
                type: ClusterNetworkCIDRConflict,
                status: 'True',
                reason: InvalidConfiguration,
                message: 'machine [workers-b2x4z] with ip [10.132.0.2] collides with cluster-network cidr [10.132.0.0/14]',
              }
      - kind: Machine
        metadata: { name: workers-b2x4z, namespace: clusters-demo }
        status: { addresses: [{ type: InternalIP, address: 'fe80::1' }, { type: InternalIP, address: 10.132.0.2 }] }
