format: 1
id: conntrack-table-full
title: A node's connection tracking table is full
severity: error
mode: recurring
explanation: The kernel drops new connections once it tracks `nf_conntrack_max` of them. Probes, DNS and Service traffic on the node then fail at random.
remedy: |
  Compare use with the limit on the node: `sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max`
  Find the pod that opens the connections with `conntrack -L`, or raise the limit.
match:
  error:
    contains: 'nf_conntrack: table full, dropping packet'
links:
  - https://github.com/kubernetes/kubernetes/issues/71261
examples:
  - name: packets are dropped
    expect: match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 kernel: nf_conntrack: nf_conntrack: table full, dropping packet
  - name: the limit is set at start-up
    expect: no-match
    paste: I0304 10:00:00.000000       1 conntrack.go:52] Setting nf_conntrack_max to 262144
