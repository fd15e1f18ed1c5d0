format: 1
id: etcd-connection-closed-by-probe
title: A client closed its connection to etcd before the TLS handshake ended
severity: info
role: noise
explanation: Port checks, and clients that dial every member and keep one, hang up early. A certificate problem gives another error in the same line.
match:
  line:
    contains: rejected connection
    regex: '"?error"?[: ]"(EOF|read tcp \S+ read: connection reset by peer)"'
    log: {}
source: etcd-io/etcd server/embed/config_logging.go
examples:
  - name: a port check hangs up
    expect: match
    logs:
      openshift-etcd/etcd-master-0/etcd: |
        {"level":"warn","ts":"2026-01-05T10:00:00.000000Z","msg":"rejected connection on client endpoint","remote-addr":"192.0.2.11:40312","error":"EOF"}
  - name: the client rejects the certificate
    expect: no-match
    logs:
      openshift-etcd/etcd-master-0/etcd: |
        {"level":"warn","ts":"2026-01-05T10:00:00.000000Z","msg":"rejected connection on client endpoint","remote-addr":"192.0.2.11:40312","error":"remote error: tls: bad certificate"}
