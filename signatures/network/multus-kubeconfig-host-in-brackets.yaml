format: 1
id: multus-kubeconfig-host-in-brackets
title: Multus cannot read its kubeconfig, which has a host name in brackets
severity: critical
explanation: >-
  The 4.13 Multus writes the API server's address in brackets, and the Multus binary of affected 4.14 releases accepts those
  only around IPv6 addresses. Pods can no longer be torn down, which stalls the update.
remedy: |
  Look at the server line on a node: `grep server: /etc/kubernetes/cni/net.d/multus.d/multus.kubeconfig`
  Remove the brackets around the host name there on each node, or update to a release that has the fix, which does the same.
match:
  error:
    contains: ['Multus: error getting k8s client', 'host must be a URL or a host:port pair']
    regex: https://\[[^\s:\]]+\]
explains:
  - { kind: ClusterOperator, name: network }
  - { kind: ClusterOperator, name: dns }
defects: [{ id: OCPBUGS-85381, component: cluster-network-operator, fixes: [{ branch: '4.14', release: '4.14.67' }] }]
source: openshift/cluster-network-operator bindata/network/multus/multus.yaml
examples:
  - name: a name in brackets
    expect: match
    paste: |
      plugin type="multus" name="multus-cni-network" failed (delete): Multus: error getting k8s client: host must be a URL or a host:port pair: "https://[api-int.demo.example.com]:6443"
  - name: the file is missing
    expect: no-match
    paste: |
      plugin type="multus" failed (delete): Multus: error getting k8s client: stat /etc/kubernetes/cni/net.d/multus.d/multus.kubeconfig: no such file or directory
