format: 1
id: dns-forwarding-loop
title: CoreDNS forwards queries to itself and exits
severity: critical
explanation: CoreDNS saw its own test query come back. The resolver file that the kubelet hands to pods usually names a loopback address, such as systemd-resolved's 127.0.0.53.
remedy: |
  Look for a loopback address in the node's `/etc/resolv.conf` and in the `forward` line: `kubectl -n kube-system get configmap coredns -o yaml`
  Set `resolvConf` in the kubelet's configuration to a file with real name servers, such as `/run/systemd/resolve/resolv.conf`, and restart the kubelet and CoreDNS.
  Or name the upstream servers in the `forward` line: `kubectl -n kube-system edit configmap coredns`
match:
  error:
    oneOf: ['plugin/loop: Loop', Forwarding loop detected, 'plugin/loop: Seen']
explains:
  - { kind: Pod, namespace: kube-system, name: coredns-* }
links:
  - https://coredns.io/plugins/loop#troubleshooting
source: coredns/coredns plugin/loop/loop.go
examples:
  - name: the loop plugin stops CoreDNS
    expect: match
    paste: '[FATAL] plugin/loop: Loop (127.0.0.1:40112 -> :53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting. Query: "HINFO 11.22."'
  - name: the test query is merely lost
    expect: no-match
    paste: '[ERROR] plugin/errors: 2 11.22. HINFO: read udp 192.0.2.8:41022->192.0.2.53:53: i/o timeout'
