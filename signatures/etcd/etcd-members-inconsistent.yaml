format: 1
id: etcd-members-inconsistent
title: etcd members hold different data
severity: critical
mode: recurring
explanation: >-
  etcd's corruption check found members whose contents differ at the same revision. While the CORRUPT alarm stands,
  the cluster refuses requests.
remedy: |
  Find the odd member: `etcdctl alarm list` and `etcdctl endpoint hashkv --cluster -w table`
  Back up a member that agrees with the majority, then replace the odd one, which discards its data. Only then run `etcdctl alarm disarm`.
match:
  error:
    oneOf:
      - 'etcdserver: corrupt cluster'
      - found data inconsistency with peers
      - alarm:CORRUPT
recovered:
  contains: [alarm disarmed, CORRUPT]
explains:
  - etcd-member-unhealthy
  - etcd-requests-fail
source:
  - etcd-io/etcd server/etcdserver/corrupt.go
  - etcd-io/etcd api/v3rpc/rpctypes/error.go
examples:
  - name: the alarm blocks a request
    expect: match
    paste: |
      Error from server: rpc error: code = DataLoss desc = etcdserver: corrupt cluster
  - name: the check passes
    expect: no-match
    paste: |
      {"level":"info","ts":"2025-03-04T10:00:00.120Z","caller":"etcdserver/corrupt.go:179","msg":"initial corruption checking passed; no corruption"}
