format: 1
id: ovn-internal-subnet-overlaps
title: OVN-Kubernetes does not start, because two of its subnets overlap
severity: critical
explanation: >-
  Besides the pod and service networks, OVN-Kubernetes keeps join, transit switch and masquerade subnets of its own, by
  default in 100.64.0.0/16, 100.88.0.0/16 and the link-local range. None may overlap another. The message names the pair.
remedy: |
  See the configured ranges: `oc get network.operator.openshift.io cluster -o yaml`
  Move the internal subnet to an unused range under spec.defaultNetwork.ovnKubernetesConfig, or in install-config.yaml for a new cluster.
match:
  error:
    contains: 'illegal network configuration: '
    regex: 'illegal network configuration: [\w -]+ "[^"]+" overlaps '
explains:
  - { kind: ClusterOperator, name: network }
source: ovn-kubernetes/ovn-kubernetes go-controller/pkg/config/utils.go
examples:
  - name: the join subnet
    expect: match
    paste: |
      F0304 10:00:00.000000 4021 ovnkube.go:137] illegal network configuration: built-in join subnet "100.64.0.0/16" overlaps cluster subnet "100.64.0.0/14"
  - name: the address families differ
    expect: no-match
    paste: |
      illegal network configuration: IPv4 cluster subnet, IPv6 service subnet
