format: 1
id: etcd-database-space-exceeded
title: The etcd database has reached its size quota, and the cluster accepts no writes
severity: critical
mode: recurring
explanation: >-
  etcd raised its NOSPACE alarm and refuses writes until the alarm is cleared. The space is taken by fragmentation or
  by a runaway number of objects, such as events, Secrets or custom resources.
remedy: |
  In an etcd pod, compare each member's size with its size in use: `etcdctl endpoint status --cluster -w json`
  Take a backup, then defragment one member at a time, the leader last, in its own pod: `unset ETCDCTL_ENDPOINTS; etcdctl --endpoints=https://localhost:2379 --command-timeout=30s defrag`. A member does not serve while it defragments.
  Once all are below the quota, run `etcdctl alarm disarm`. Find what grew with the metric `apiserver_storage_objects`.
match:
  error:
    any:
      - oneOf:
          - 'mvcc: database space exceeded'
          - message exceeded backend quota
          - alarm:NOSPACE
          - ALARM NOSPACE
      - contains:
          - alarm raised
          - NOSPACE
recovered:
  contains: [alarm disarmed, NOSPACE]
explains:
  - etcd-requests-fail
  - etcd-member-unhealthy
  - leader-election-lost
  - kubelet-heartbeat-failing
  - { kind: ClusterOperator, name: [etcd, kube-apiserver] }
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdDatabaseQuotaLowSpace.md
source:
  - etcd-io/etcd api/v3rpc/rpctypes/error.go
  - etcd-io/etcd server/etcdserver/server.go
keywords: [NOSPACE, defrag, quota-backend-bytes]
examples:
  - name: a write is refused
    expect: match
    paste: |
      Error from server: etcdserver: mvcc: database space exceeded
  - name: a watch fell behind
    expect: no-match
    paste: |
      W0304 10:00:00.120000 12 watcher.go:338] watch chan error: etcdserver: mvcc: required revision has been compacted
