format: 1
id: dns-queries-time-out
title: Queries to the name server {{ error.server }} get no answer
severity: error
confidence: possible
explanation: The client's DNS queries are lost. For the cluster's DNS service, a network policy may block them, the overlay between nodes may be broken, or CoreDNS may itself be waiting for its upstream server.
remedy: |
  Ask that server from the client's host or pod: `dig @{{ error.server }} example.com`. If it is not the cluster's DNS service, check the server and the firewall before it.
  If it is, check the DNS pods and their logs: `oc -n openshift-dns get pods -o wide` (on Kubernetes, `coredns` in `kube-system`).
  From the client, query each DNS pod's address directly. If only the one on the same node answers, open the overlay's UDP port (6081 for Geneve, 4789 or 8472 for VXLAN) between nodes.
  Look for a policy that limits the client's egress: `oc get networkpolicies.networking.k8s.io -A`
match:
  error:
    contains: ':53: read udp'
    regex: 'on (?<server>\S+):53: read udp \S+ (?:i/o timeout|read: no route to host)'
    where: error.minutes >= 5.0 || (error.pasted && error.count >= 3)
explainedBy:
  - { kind: DaemonSet, namespace: openshift-dns, name: dns-default }
  - { kind: ClusterOperator, name: dns }
  - { kind: Pod, namespace: kube-system, name: coredns-* }
  - dns-forwarding-loop
  - dns-upstream-unreachable
  - { kind: Pod, namespace: [openshift-ovn-kubernetes, openshift-sdn, kube-flannel, calico-system] }
  - calico-bgp-peering-down
  - conntrack-table-full
source: golang/go src/net/dnsclient_unix.go
keywords: [CoreDNS, resolver]
examples:
  - name: lookups time out for ten minutes
    expect: match
    logs:
      shop/web-0/web: |
        2025-03-04T10:00:00.000000000Z E0304 10:00:00.000000       1 main.go:40] Get "https://vault.example.com/v1/health": dial tcp: lookup vault.example.com on 192.0.2.10:53: read udp 192.0.2.8:40112->192.0.2.10:53: i/o timeout
        2025-03-04T10:05:00.000000000Z E0304 10:05:00.000000       1 main.go:40] Get "https://vault.example.com/v1/health": dial tcp: lookup vault.example.com on 192.0.2.10:53: read udp 192.0.2.8:40112->192.0.2.10:53: i/o timeout
        2025-03-04T10:10:00.000000000Z E0304 10:10:00.000000       1 main.go:40] Get "https://vault.example.com/v1/health": dial tcp: lookup vault.example.com on 192.0.2.10:53: read udp 192.0.2.8:40112->192.0.2.10:53: i/o timeout
    binds: { error.server: 192.0.2.10 }
  - name: one query is lost
    expect: no-match
    logs:
      shop/web-0/web: |
        2025-03-04T10:00:00.000000000Z E0304 10:00:00.000000       1 main.go:40] Get "https://vault.example.com/v1/health": dial tcp: lookup vault.example.com on 192.0.2.10:53: read udp 192.0.2.8:40112->192.0.2.10:53: i/o timeout
