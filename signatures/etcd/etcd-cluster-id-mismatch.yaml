format: 1
id: etcd-cluster-id-mismatch
title: etcd members belong to different clusters
severity: critical
explanation: >-
  A member's data directory carries another cluster id, so its peers ignore it. It was restored or bootstrapped alone,
  or an old member is still running after a restore.
remedy: |
  Compare the cluster ids and revisions: `etcdctl endpoint status --cluster -w json`
  Decide which side has the right data and back up both. Then move the other side's data directory away, which discards its changes, and add it as a new member.
match:
  error:
    contains: cluster ID mismatch
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 2 || error.type != '' || error.pasted
explains:
  - etcd-member-unhealthy
  - etcd-quorum-lost
source: etcd-io/etcd server/etcdserver/api/rafthttp/http.go
examples:
  - name: a peer has another id
    expect: match
    paste: |
      {"level":"warn","ts":"2025-03-04T10:00:00.120Z","caller":"rafthttp/http.go:500","msg":"request cluster ID mismatch","local-member-cluster-id":"1a2b3c4d5e6f7081","remote-peer-cluster-id":"9f8e7d6c5b4a3921"}
  - name: a peer is down
    expect: no-match
    paste: |
      {"level":"warn","ts":"2025-03-04T10:00:00.120Z","caller":"rafthttp/stream.go:421","msg":"lost TCP streaming connection with remote peer","error":"EOF"}
