format: 1
id: etcd-peer-certificate-wrong-address
title: etcd rejects a peer, because its address is not in its certificate
severity: error
explanation: >-
  A member checks that each peer connects from an address named in the peer's certificate, or from one that a name in
  it resolves to. The node's IP address changed, its traffic leaves through another interface or through NAT, or DNS
  does not map the peer's name and address to each other.
remedy: |
  Compare the rejected address with `etcdctl member list -w table` and with `ip route get PEER` on that node.
  If the certificate lists addresses, restore the address or the route. If the new address is meant to stay, issue the peer certificate again for it.
  If it lists only names, check the forward and reverse records of the peer: `dig PEER_NAME` and `dig -x PEER`
match:
  error:
    contains:
      - rejected connection
      - does not match any of DNSNames
    excludes:
      - .etcd-discovery.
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
