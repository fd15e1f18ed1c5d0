format: 1
id: etcd-peer-rejected-until-in-dns
title: A hosted etcd member rejects a peer that DNS does not know yet
severity: warning
role: symptom
explanation: >-
  The peer certificate has only wildcard names, so a member looks the caller's address up in the management cluster's
  DNS. That fails while the caller's pod is not among the endpoints of `etcd-discovery`. The certificate is not at
  fault.
remedy: |
  If it lasts, compare the members with the endpoints: `oc -n {{ error.home }} get pods,endpointslices -o wide | grep etcd`
match:
  error:
    contains:
      - rejected connection
      - does not match any of DNSNames
    regex: \.etcd-discovery\.(?<home>[a-z0-9-]+)\.svc
source: etcd-io/etcd client/pkg/transport/listener_tls.go
examples:
  - name: a hosted member
    expect: match
    paste: '{"level":"warn","ts":"2025-03-04T10:00:00.120Z","msg":"rejected connection on peer endpoint","remote-addr":"10.128.2.9:41822","ip-addresses":[],"dns-names":["*.etcd-discovery.clusters-demo.svc"],"error":"tls: \"10.128.2.9\" does not match any of DNSNames"}'
  - name: a node's member
    expect: no-match
    paste: '{"level":"warn","ts":"2025-03-04T10:00:00.120Z","msg":"rejected connection on peer endpoint","remote-addr":"10.128.2.9:41822","ip-addresses":[],"dns-names":["localhost"],"error":"tls: \"10.128.2.9\" does not match any of DNSNames"}'
