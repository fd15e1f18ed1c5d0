format: 1
id: dns-server-not-answering
title: A name server does not answer
severity: warning
role: symptom
explanation: A lookup was refused or timed out before any answer came, so the host that it names is not at fault. This is usual while a node or the cluster's DNS pods start.
remedy: |
  If it lasts, query the server that the message names with `dig`. If that is the cluster's DNS service, check its pods: `oc -n openshift-dns get pods -o wide`
match:
  error:
    contains: ':53: read udp'
explainedBy:
  - { kind: DaemonSet, namespace: openshift-dns, name: dns-default }
  - { kind: ClusterOperator, name: dns }
  - { kind: Pod, namespace: kube-system, name: coredns-* }
  - dns-forwarding-loop
  - dns-upstream-unreachable
  - dns-queries-time-out
source: golang/go src/net/dnsclient_unix.go
examples:
  - name: nothing listens behind the DNS service
    expect: match
    paste: 'Get "https://vault.example.com/v1/health": dial tcp: lookup vault.example.com on 192.0.2.10:53: read udp 192.0.2.8:40112->192.0.2.10:53: read: connection refused'
  - name: the server answers that the name does not exist
    expect: no-match
    paste: 'dial tcp: lookup vault.example.com on 192.0.2.10:53: no such host'
