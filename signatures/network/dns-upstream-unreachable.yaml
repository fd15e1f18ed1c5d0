format: 1
id: dns-upstream-unreachable
title: CoreDNS gets no answer from the upstream name server {{ error.server }}
severity: error
explanation: CoreDNS forwards names outside the cluster to this server, and the queries time out or are refused. The server is down, a firewall drops port 53, or pods cannot send traffic off their node.
remedy: |
  Ask that server from a node: `oc debug node/NODE -- chroot /host dig @{{ error.server }} example.com`
  If it does not answer, repair it, or correct the node's `/etc/resolv.conf` or the forwarders: `oc edit dns.operator default`
  If it answers the node but not pods, check egress firewalls and the pod network on that node.
match:
  error:
    any:
      - contains: '[ERROR] plugin/errors'
        regex: '(?:->|dial tcp )(?<server>[^\s>]+):53: (?:i/o timeout|(?:read|connect): (?:connection refused|no route to host))'
        atLeast: 3
        per: error.server
      - contains: '[ERROR] plugin/errors'
        regex: '(?:->|dial tcp )(?<server>[^\s>]+):53: (?:i/o timeout|(?:read|connect): (?:connection refused|no route to host))'
        where: error.pasted
        atLeast: 2
        per: error.server
explains: [dns-lookup-server-failure]
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-dns-operator/CoreDNSErrorsHigh.md
source: coredns/coredns plugin/errors/errors.go
keywords: [SERVFAIL, forwarder, resolver]
examples:
  - name: queries keep timing out
    expect: match
    logs:
      openshift-dns/dns-default-x2x7k/dns: |
        2025-03-04T10:00:00.000000000Z [ERROR] plugin/errors: 2 registry.example.com. A: read udp 192.0.2.8:41022->192.0.2.53:53: i/o timeout
        2025-03-04T10:03:00.000000000Z [ERROR] plugin/errors: 2 registry.example.com. A: read udp 192.0.2.8:41022->192.0.2.53:53: i/o timeout
        2025-03-04T10:07:00.000000000Z [ERROR] plugin/errors: 2 registry.example.com. A: read udp 192.0.2.8:41022->192.0.2.53:53: i/o timeout
    binds: { error.server: 192.0.2.53 }
  - name: one lost query
    expect: no-match
    logs:
      openshift-dns/dns-default-x2x7k/dns: |
        2025-03-04T10:00:00.000000000Z [ERROR] plugin/errors: 2 registry.example.com. A: read udp 192.0.2.8:41022->192.0.2.53:53: i/o timeout
  - name: two pasted lines
    expect: match
    paste: |
      [ERROR] plugin/errors: 2 a.example.com. A: read udp 192.0.2.8:40112->192.0.2.53:53: i/o timeout
      [ERROR] plugin/errors: 2 b.example.com. AAAA: read udp 192.0.2.8:40113->192.0.2.53:53: i/o timeout
  - name: over TCP
    expect: match
    paste: |
      [ERROR] plugin/errors: 2 example.com. A: dial tcp 192.0.2.53:53: i/o timeout
      [ERROR] plugin/errors: 2 example.org. A: dial tcp 192.0.2.53:53: i/o timeout
    binds:
      error.server: 192.0.2.53
