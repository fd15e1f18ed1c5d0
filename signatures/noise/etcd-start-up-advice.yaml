format: 1
id: etcd-start-up-advice
title: etcd prints advice about its settings at start-up
severity: info
role: noise
explanation: These warnings appear on every start of a working member, and describe how the platform sets it up.
match:
  line:
    any:
      - oneOf:
          [
            Running http and grpc server on single port,
            simple token is not cryptographically signed,
            'recommended to use default name, please set a value for --name',
          ]
        log: {}
      - contains: [check file permission, The recommended permission is]
        log: {}
source:
  - etcd-io/etcd server/embed/config.go
  - etcd-io/etcd server/auth/store.go
  - etcd-io/etcd client/pkg/fileutil/fileutil.go
examples:
  - name: HTTP and gRPC share a port
    expect: match
    logs:
      openshift-etcd/etcd-master-0/etcd: |
        {"level":"warn","ts":"2026-01-05T10:00:00.000000Z","msg":"Running http and grpc server on single port. This is not recommended for production."}
  - name: the data folder cannot be written
    expect: no-match
    logs:
      openshift-etcd/etcd-master-0/etcd: |
        {"level":"warn","ts":"2026-01-05T10:00:00.000000Z","msg":"failed to start etcd","error":"cannot access data directory: open /var/lib/etcd/.touch: permission denied"}
