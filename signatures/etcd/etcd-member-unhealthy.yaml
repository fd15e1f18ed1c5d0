format: 1
id: etcd-member-unhealthy
title: An etcd member is unhealthy, and the cluster may not survive losing another
severity: error
role: symptom
explanation: >-
  The etcd operator cannot reach one of its members, and holds back changes that would risk the quorum. The reason is
  on that member's node or in its log.
remedy: |
  Check the member's node and pod: `oc get pods -n openshift-etcd -l app=etcd -o wide`
match:
  error:
    any:
      - contains: members are available
        regex: '\d+ of \d+ members are available, \S+ (?:is unhealthy|has not started)'
      - contains: which is not fault tolerant
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdMembersDown.md
source: openshift/cluster-etcd-operator pkg/etcdcli/health.go
examples:
  - name: one of three is down
    expect: match
    paste: |
      EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy
  - name: all are up
    expect: no-match
    paste: |
      EtcdMembersAvailable: 3 members are available
