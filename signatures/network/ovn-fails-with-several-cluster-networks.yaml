format: 1
id: ovn-fails-with-several-cluster-networks
title: OVN-Kubernetes does not start on a cluster with several pod networks of one address family
severity: critical
explanation: >-
  Each pod network has its own no-reroute policy for egress IPs, but affected 4.18 releases expect a single one. The
  controller exits at start, and new pods get no network.
remedy: |
  Check the pod networks: `oc get network.config.openshift.io cluster -o jsonpath='{.spec.clusterNetwork}'`
  Update to a release that has the fix. Do not remove a pod network that is in use.
match:
  error:
    contains: [' no-reroute ', unexpectedly found multiple results for provided predicate]
    regex: no-reroute (?:pod|service) policies
confirm:
  - check: two pod networks have the same address family
    match:
      config:
        object: { kind: Network, name: cluster }
        where: config.spec.clusterNetwork.filter(n, n.cidr.contains(':')).size() > 1 || config.spec.clusterNetwork.filter(n, !n.cidr.contains(':')).size() > 1
        quote: config.spec.clusterNetwork
explains:
  - { kind: ClusterOperator, name: network }
defects: [{ id: OCPBUGS-49994 }]
source: ovn-kubernetes/ovn-kubernetes go-controller/pkg/ovn/egressip.go
examples:
  - name: two IPv4 networks
    expect: match
    logs:
      openshift-ovn-kubernetes/ovnkube-node-x7k2p/ovnkube-controller: 'unable to create IPv4 no-reroute pod policies, err: unexpectedly found multiple results for provided predicate'
    objects:
      - apiVersion: config.openshift.io/v1
        kind: Network
        metadata: { name: cluster }
        spec: { clusterNetwork: [{ cidr: '10.128.0.0/14' }, { cidr: '10.132.0.0/14' }] }
  - name: dual stack
    expect: no-match
    logs:
      openshift-ovn-kubernetes/ovnkube-node-x7k2p/ovnkube-controller: 'unable to create IPv4 no-reroute pod policies, err: unexpectedly found multiple results for provided predicate'
    objects:
      - apiVersion: config.openshift.io/v1
        kind: Network
        metadata: { name: cluster }
        spec: { clusterNetwork: [{ cidr: '10.128.0.0/14' }, { cidr: 'fd01::/48' }] }
