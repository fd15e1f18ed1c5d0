format: 1
id: etcd-request-slightly-slow
title: An etcd request took a little longer than expected
severity: info
role: noise
explanation: Healthy members log some requests of a few hundred milliseconds, such as large lists. Requests of a second or more, or slow disk syncs, are what to look for.
match:
  line:
    contains: apply request took too long
    regex: '"took":"[1-4]\d\d(\.\d+)?ms"'
    log: {}
source: etcd-io/etcd server/etcdserver/txn/util.go
examples:
  - name: a list takes a quarter of a second
    expect: match
    logs:
      openshift-etcd/etcd-master-0/etcd: |
        {"level":"warn","ts":"2026-01-05T10:00:00.000000Z","msg":"apply request took too long","took":"251.3ms","expected-duration":"200ms"}
  - name: a request takes seconds
    expect: no-match
    logs:
      openshift-etcd/etcd-master-0/etcd: |
        {"level":"warn","ts":"2026-01-05T10:00:00.000000Z","msg":"apply request took too long","took":"2.513s","expected-duration":"200ms"}
