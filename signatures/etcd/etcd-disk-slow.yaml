format: 1
id: etcd-disk-slow
title: etcd is too slow, most likely because of its disk
severity: error
mode: recurring
explanation: >-
  etcd must sync every write to disk within a few milliseconds. When that takes far longer, heartbeats are missed,
  leaders change and API requests time out. Shared or throttled storage is the usual cause, and a starved CPU the
  next.
remedy: |
  Check that this stays under 0.01 s: `histogram_quantile(0.99, rate(etcd_disk_wal_fsync_duration_seconds_bucket[5m]))`
  Look for other load on the same disk or datastore, for exhausted IOPS or burst credit, and for CPU steal.
  If the syncs stay slow, move etcd's data to dedicated SSD or NVMe storage.
match:
  error:
    any:
      # Healthy members print bursts of these, so a member's own log must show one a minute on average.
      - oneOf: [slow fdatasync, 'wal: sync duration of']
        where: error.pasted || (error.count >= 20 && double(error.count) >= double(error.minutes))
      - contains: failed to send out heartbeat on time
        where: "error.pasted ? error.count >= 2 : error.count >= 50 && double(error.count) >= double(error.minutes)"
      - contains: apply request took too long
        regex: '"took":"\d[\d.m]*s"(?<!ms")'
        # Requests of a few hundred milliseconds are routine; these took a second or more.
        where: "error.pasted ? error.count >= 3 : error.count >= 50 && double(error.count) >= double(error.minutes)"
      - contains: etcd disk metrics exceeded known
      - condition: { kind: Alert, type: Firing, name: [etcdHighFsyncDurations, etcdHighCommitDurations] }
        where: error.kind == 'Alert'
explains:
  - etcd-requests-fail
  - etcd-member-unhealthy
  - leader-election-lost
  - api-server-health-check-failing
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdHighFsyncDurations.md
source:
  - etcd-io/etcd server/storage/wal/wal.go
  - etcd-io/etcd server/etcdserver/raft.go
  - openshift/cluster-etcd-operator pkg/operator/metriccontroller/fsync_controller.go
keywords: [fsync, latency, IOPS, apply request took too long, etcdHighFsyncDurations]
examples:
  - name: a pasted slow sync
    expect: match
    paste: |
      {"level":"warn","ts":"2025-03-04T10:00:00.120Z","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"3.412s","expected-duration":"1s"}
  - name: requests take seconds
    expect: match
    paste: |
      {"level":"warn","ts":"2025-03-04T10:00:00.120Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"2.41s","request":"key:\"/kubernetes.io/pods/shop/web\""}
      {"level":"warn","ts":"2025-03-04T10:01:00.120Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"5s","request":"key:\"/kubernetes.io/leases/kube-system/scheduler\""}
      {"level":"warn","ts":"2025-03-04T10:02:00.120Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"1m2.5s","request":"key:\"/kubernetes.io/health\""}
  - name: requests take a little over the limit
    expect: no-match
    paste: |
      {"level":"warn","ts":"2025-03-04T10:00:00.120Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"210.4ms","request":"key:\"/kubernetes.io/pods/shop/web\""}
      {"level":"warn","ts":"2025-03-04T10:01:00.120Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"305ms","request":"key:\"/kubernetes.io/leases/kube-system/scheduler\""}
      {"level":"warn","ts":"2025-03-04T10:02:00.120Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"250.1ms","request":"key:\"/kubernetes.io/health\""}
  - name: a single slow sync in a member's whole log
    expect: no-match
    logs:
      openshift-etcd/etcd-master-0/etcd: |
        {"level":"warn","ts":"2025-03-04T10:00:00.120Z","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"1.02s","expected-duration":"1s"}
  - name: one late heartbeat
    expect: no-match
    paste: |
      {"level":"warn","ts":"2025-03-04T10:00:00.120Z","msg":"leader failed to send out heartbeat on time; took too long, leader is overloaded likely from slow disk","exceeded-duration":"12ms"}
