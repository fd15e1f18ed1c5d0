format: 1
id: etcd-data-corrupt
title: An etcd member's data files are damaged, and it cannot start
severity: critical
explanation: >-
  The member's write-ahead log, snapshot or database is incomplete or fails its checks. This follows a power loss, a
  full disk, or storage that acknowledges writes before they are durable.
remedy: |
  Check whether the other members have quorum: `etcdctl endpoint health --cluster`
  If they do, take a backup and replace this member by the documented procedure, which discards its data. Copy the data directory first.
  Restore from a backup only if no majority is healthy, because that loses every change since the backup.
match:
  error:
    any:
      - oneOf:
          - 'walpb: crc mismatch'
          - 'wal: crc mismatch'
          - 'snap: crc mismatch'
          - failed to recover v3 backend from snapshot
          - recovering backend from snapshot error
          - failed to find database snapshot file
          - Was the raft log corrupted, truncated, or lost
          - max entry size limit exceeded
          - failed to read WAL, cannot be repaired
      - oneOf:
          - 'freepages: failed to get all reachable pages'
          - invalid freelist page
        # Other programs use the same database library.
        log: { component: etcd }
explains:
  - etcd-member-unhealthy
  - etcd-quorum-lost
source:
  - etcd-io/etcd server/storage/wal/wal.go
  - etcd-io/etcd server/etcdserver/server.go
  - kubernetes/kubernetes vendor/go.etcd.io/raft/v3/log.go
  - etcd-io/bbolt db.go
keywords: [bbolt, snap.db, power outage]
examples:
  - name: the snapshot database is gone
    expect: match
    paste: |
      {"level":"panic","ts":"2025-03-04T10:00:00.120Z","caller":"etcdserver/server.go:515","msg":"failed to recover v3 backend from snapshot","error":"failed to find database snapshot file (snap: snapshot file doesn't exist)"}
  - name: a normal recovery at start
    expect: no-match
    paste: |
      {"level":"info","ts":"2025-03-04T10:00:00.120Z","caller":"etcdserver/server.go:522","msg":"recovered v3 backend from snapshot","backend-size":"98 MB"}
  - name: a log that cannot be repaired
    expect: match
    paste: '{"level":"fatal","ts":"2025-03-04T10:00:00.120Z","msg":"failed to read WAL, cannot be repaired","error":"wal: slice bounds out of range"}'
