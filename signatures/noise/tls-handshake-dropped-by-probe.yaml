format: 1
id: tls-handshake-dropped-by-probe
title: A client hung up before the TLS handshake ended
severity: info
role: noise
explanation: >-
  Load balancer health checks and TCP probes open the port and close it at once, as do etcd clients that dial every
  member and keep one. A real certificate problem ends in other words, such as "bad certificate".
match:
  line:
    any:
      - contains: TLS handshake error from
        regex: 'TLS handshake error from \S+ (EOF|(read|write) tcp \S+ (read|write): (connection reset by peer|broken pipe))'
        log: {}
      - contains: rejected connection
        regex: '"?error"?[: ]"(EOF|read tcp \S+ read: connection reset by peer)"'
        log: {}
source: etcd-io/etcd server/embed/config_logging.go
examples:
  - name: a probe closes the connection
    expect: match
    logs:
      shop/web-0/web: |
        I0105 10:00:00.000000       1 log.go:245] http: TLS handshake error from 192.0.2.11:40312: EOF
  - name: a probe resets it
    expect: match
    logs:
      shop/web-0/web: |
        I0105 10:00:00.000000       1 log.go:245] http: TLS handshake error from 192.0.2.11:40312: write tcp 192.0.2.30:9091->192.0.2.11:40312: write: connection reset by peer
  - name: the client rejects the certificate
    expect: no-match
    logs:
      shop/web-0/web: |
        I0105 10:00:00.000000       1 log.go:245] http: TLS handshake error from 192.0.2.11:40312: remote error: tls: bad certificate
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
