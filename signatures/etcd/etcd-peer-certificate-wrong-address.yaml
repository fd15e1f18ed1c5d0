format: 1
id: etcd-peer-certificate-wrong-address
title: etcd rejects a peer, because its address is not in its certificate
severity: error
explanation: >-
  A member checks that each peer connects from an address named in the peer's certificate. The node's IP address
  changed, or its traffic leaves through another interface or through NAT.
remedy: |
  Compare the rejected address with `etcdctl member list -w table` and with `ip route get PEER` on that node.
  Restore the address or the route. If the new address is meant to stay, issue the peer certificate again for it.
match:
  error:
    contains:
      - rejected connection
      - does not match any of DNSNames
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 2 || error.type != '' || error.pasted
explains:
  - etcd-member-unhealthy
  - etcd-quorum-lost
source: etcd-io/etcd client/pkg/transport/listener_tls.go
examples:
  - name: the peer uses a second interface
    expect: match
    paste: |
      {"level":"warn","ts":"2025-03-04T10:00:00.120Z","caller":"embed/config_logging.go:169","msg":"rejected connection","remote-addr":"192.0.2.99:41822","error":"tls: \"192.0.2.99\" does not match any of DNSNames [\"localhost\"]"}
  - name: a probe hangs up
    expect: no-match
    paste: |
      {"level":"warn","ts":"2025-03-04T10:00:00.120Z","caller":"embed/config_logging.go:169","msg":"rejected connection","remote-addr":"192.0.2.99:41822","error":"EOF"}
