format: 1
id: etcd-counts-stale-learners
title: An etcd member does not start, because it counts too many learners
severity: critical
confidence: possible
explanation: >-
  Older etcd 3.5 could leave promoted members marked as learners in one of its two stores. etcd 3.6 reads that store, finds
  more learners than it allows, and exits.
remedy: |
  Take a backup, then list the members from a healthy etcd pod: `etcdctl member list -w table`
  If none is really a learner, this is the defect: the cluster needs a release with the fix before it moves to etcd 3.6. Do not remove members while another is down.
match:
  error:
    contains: 'membership: too many learner members in cluster'
    regex: '"level":"(?:fatal|panic)"|^panic: '
explains:
  - { kind: ClusterOperator, name: etcd }
defects: [{ id: OCPBUGS-63473 }]
source: openshift/etcd server/etcdserver/api/membership/errors.go
examples:
  - name: the member exits
    expect: match
    paste: |
      {"level":"fatal","ts":"2026-03-04T10:00:00.000000Z","caller":"etcdmain/etcd.go:183","msg":"discovery failed","error":"membership: too many learner members in cluster"}
  - name: a second new member has to wait
    expect: no-match
    paste: |
      failed to add learner member: etcdserver: too many learner members in cluster
