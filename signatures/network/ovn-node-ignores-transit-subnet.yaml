format: 1
id: ovn-node-ignores-transit-subnet
title: The ovnkube-node pods check the default transit switch subnet instead of the configured one
severity: critical
explanation: >-
  The cluster moved its transit switch subnet away from 100.88.0.0/16, but affected releases do not pass the setting to
  ovnkube-node. It finds the default overlapping another network and exits.
remedy: |
  Check that the subnet is set: `oc get network.operator.openshift.io cluster -o jsonpath='{.spec.defaultNetwork.ovnKubernetesConfig.ipv4}'`
  If it is, update to a release that has the fix. If not, set internalTransitSwitchSubnet there to an unused range.
match:
  error:
    contains: ['illegal network configuration: ', transit switch subnet "100.88.0.0/16"]
confirm:
  - check: another transit switch subnet is configured
    match:
      config:
        object: { kind: Network, name: cluster }
        where: config.spec.?defaultNetwork.?ovnKubernetesConfig.?ipv4.?internalTransitSwitchSubnet.orValue('100.88.0.0/16') != '100.88.0.0/16'
        quote: config.spec.defaultNetwork.ovnKubernetesConfig.ipv4.internalTransitSwitchSubnet
explains:
  - { kind: ClusterOperator, name: network }
defects: [{ id: OCPBUGS-43740 }]
source:
  - ovn-kubernetes/ovn-kubernetes go-controller/pkg/config/utils.go
  - openshift/cluster-network-operator bindata/network/ovn-kubernetes/common/008-script-lib.yaml
examples:
  - name: the setting is ignored
    expect: match
    logs:
      openshift-ovn-kubernetes/ovnkube-node-x7k2p/ovnkube-controller: 'illegal network configuration: transit switch subnet "100.88.0.0/16" overlaps cluster subnet "100.88.0.0/14"'
    objects:
      - apiVersion: operator.openshift.io/v1
        kind: Network
        metadata: { name: cluster }
        spec: { defaultNetwork: { ovnKubernetesConfig: { ipv4: { internalTransitSwitchSubnet: '100.70.0.0/16' } } } }
  - name: the subnet was never moved
    expect: no-match
    logs:
      openshift-ovn-kubernetes/ovnkube-node-x7k2p/ovnkube-controller: 'illegal network configuration: transit switch subnet "100.88.0.0/16" overlaps cluster subnet "100.88.0.0/14"'
    objects:
      - apiVersion: operator.openshift.io/v1
        kind: Network
        metadata: { name: cluster }
        spec: { defaultNetwork: { ovnKubernetesConfig: {} } }
