format: 1
id: api-server-cannot-reach-etcd
title: The API server exits, because it cannot connect to etcd
severity: critical
role: symptom
explanation: >-
  The API server gives up when etcd does not answer during its start. etcd is down, has no quorum, or refuses the API
  server's certificate.
remedy: |
  Look at etcd first: `crictl ps -a --name etcd`, then `crictl logs ID`.
match:
  error:
    contains: 'error creating storage factory: '
explainedBy:
  - { kind: Pod, name: etcd-* }
  - etcd-quorum-lost
  - etcd-data-corrupt
  - etcd-volume-full
  - certificate-expired
  - etcd-member-data-lost
  - etcd-member-removed
source: kubernetes/kubernetes pkg/controlplane/instance.go
examples:
  - name: etcd is down
    expect: match
    paste: |
      F0304 10:00:20.120000 1 instance.go:226] Error creating leases: error creating storage factory: context deadline exceeded
  - name: one connection is retried
    expect: no-match
    paste: |
      W0304 10:00:00.120000 1 logging.go:55] grpc: addrConn.createTransport failed to connect to {Addr: "192.0.2.10:2379"}
