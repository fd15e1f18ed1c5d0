format: 1
id: etcd-quorum-lost
title: etcd has no leader, because a majority of its members cannot reach each other
severity: critical
explanation: >-
  Without a majority etcd serves neither writes nor consistent reads, and the API server fails with it. Most control
  plane nodes are down, their etcd cannot start, or port 2380 between them is blocked.
remedy: |
  On each control plane node, see whether etcd runs and why not: `crictl ps -a --name etcd`, then `crictl logs ID`.
  Bring the missing members back, and check TCP 2380 between them.
  Only if a majority is lost for good, follow the quorum or backup restore procedure, which can lose recent changes.
match:
  error:
    any:
      - oneOf:
          - 'etcdserver: no leader'
          - RAFT NO LEADER
        # One election prints a few of these in every client.
        where: "(error.minutes >= 2 && error.count >= 20) || (error.pasted && error.count >= 2)"
      - condition: { kind: Alert, type: Firing, name: [etcdNoLeader, etcdInsufficientMembers] }
        where: error.kind == 'Alert'
recovered:
  contains: elected leader
explains:
  - etcd-requests-fail
  - etcd-member-unhealthy
  - leader-election-lost
  - api-server-health-check-failing
  - client-cannot-reach-etcd-member
explainedBy:
  - etcd-disk-slow
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdNoLeader.md
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdInsufficientMembers.md
source:
  - etcd-io/etcd server/etcdserver/errors/errors.go
  - etcd-io/etcd server/etcdserver/api/etcdhttp/health.go
examples:
  - name: requests keep finding no leader
    expect: match
    paste: |
      E0304 10:00:00.120000 12 status.go:71] apiserver received an error: etcdserver: no leader
      E0304 10:03:10.120000 12 status.go:71] apiserver received an error: etcdserver: no leader
  - name: one election
    expect: no-match
    paste: |
      W0304 10:00:00.120000 12 reflector.go:484] watch of *v1.Event ended with: Internal error occurred: etcdserver: no leader
