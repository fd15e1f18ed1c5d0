format: 1
id: os-pull-races-with-node-dns
title: The system image pull failed while the node's own DNS server was not listening
severity: error
confidence: possible
explanation: >-
  On bare metal, vSphere and other on-premise platforms a node resolves names through its own CoreDNS pod. An update that
  rewrites that pod restarts it just as rpm-ostree pulls, and affected releases do not retry. A DNS server that is down for
  another reason gives the same error.
remedy: |
  Check on the node that names resolve again: `crictl ps --name coredns` and `getent hosts REGISTRY`
  If they do, restart the node's machine-config-daemon pod so that it tries again. If not, repair the server that the message names.
match:
  error:
    contains: ['failed to update OS to ', connection refused]
    regex: 'lookup \S+ on \S+:53: read udp \S+ read: connection refused'
    where: cluster.platform in ['', 'BareMetal', 'VSphere', 'OpenStack', 'Nutanix']
explains:
  - { kind: ClusterOperator, name: machine-config }
  - { kind: MachineConfigPool }
defects: [{ id: OCPBUGS-43406 }]
source: openshift/machine-config-operator pkg/daemon/update.go
examples:
  - name: the local server refuses
    expect: match
    paste: |
      failed to update OS to registry.example.com/os@sha256:0a1b: error running rpm-ostree rebase: pinging container registry registry.example.com: dial tcp: lookup registry.example.com on 192.0.2.10:53: read udp 192.0.2.10:40112->192.0.2.10:53: read: connection refused
  - name: the name is unknown
    expect: no-match
    paste: |
      failed to update OS to registry.example.com/os@sha256:0a1b: dial tcp: lookup registry.example.com on 192.0.2.10:53: no such host
