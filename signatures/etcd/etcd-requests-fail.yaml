format: 1
id: etcd-requests-fail
title: Requests to etcd time out or are cut off by leader changes
severity: error
role: symptom
explanation: >-
  etcd did not commit requests in time. A slow disk, a lost member or a poor network between members is behind it; a
  few of these are normal while etcd restarts.
remedy: |
  Look at the members' state and logs: `etcdctl endpoint status --cluster -w table`
match:
  error:
    oneOf:
      - 'etcdserver: request timed out'
      - 'etcdserver: leader changed'
source: etcd-io/etcd server/etcdserver/errors/errors.go
examples:
  - name: a write times out
    expect: match
    paste: |
      Error from server: etcdserver: request timed out
  - name: a write is too big
    expect: no-match
    paste: |
      Error from server: etcdserver: request is too large
