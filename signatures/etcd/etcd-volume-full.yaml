format: 1
id: etcd-volume-full
title: The disk that holds etcd's data is full
severity: critical
explanation: >-
  etcd cannot write its log or database and stops. The volume is too small, or it shares a file system with images,
  logs or old backups that filled it.
remedy: |
  See what uses the space: `df -h /var/lib/etcd` and `du -xh --max-depth=2 /var`; for a hosted cluster, check the `data-etcd-*` claims.
  Grow the volume or free space outside etcd's `member` directory. Never delete files inside it.
match:
  error:
    contains: no space left on device
    regex: '(?:/var/lib/etcd|/member/(?:wal|snap))[^\s:]*: no space left|failed to save Raft (?:hard state|snapshot)'
explains:
  - etcd-requests-fail
  - etcd-member-unhealthy
  - etcd-quorum-lost
explainedBy:
  - container-filled-node-disk
source: etcd-io/etcd server/etcdserver/raft.go
examples:
  - name: the log cannot be written
    expect: match
    paste: |
      {"level":"fatal","ts":"2025-03-04T10:00:00.120Z","caller":"etcdserver/raft.go:243","msg":"failed to save Raft hard state and entries","error":"write /var/lib/etcd/member/wal/0.tmp: no space left on device"}
  - name: another program's disk is full
    expect: no-match
    paste: |
      write /var/lib/app/cache.db: no space left on device
