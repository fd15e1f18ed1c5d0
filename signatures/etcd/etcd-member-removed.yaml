format: 1
id: etcd-member-removed
title: An etcd member is no longer in the member list but still has its old data
severity: error
explanation: >-
  The member was removed from the cluster, or its node's IP address changed, and it keeps starting with its former
  identity. It cannot rejoin with that data.
remedy: |
  Compare `etcdctl member list -w table` with the node's address. If the address changed, give the node its old one back.
  If the member was removed and the others have quorum, take a backup, move its data directory away, and add it as a new member.
match:
  error:
    oneOf:
      - the member has been permanently removed from the cluster
      - not found in member list but dataDir exists
    # The bootstrap member is removed in every install.
    log: { component: etcd }
    where: "!error.pod.contains('bootstrap')"
explains:
  - etcd-member-unhealthy
source:
  - etcd-io/etcd server/etcdserver/api/rafthttp/util.go
  - openshift/etcd openshift-tools/pkg/discover-etcd-initial-cluster/initial-cluster.go
examples:
  - name: a removed member restarts
    expect: match
    paste: |
      {"level":"warn","ts":"2025-03-04T10:00:00.120Z","caller":"etcdserver/server.go:1150","msg":"server error","error":"the member has been permanently removed from the cluster"}
  - name: a new member waits to be added
    expect: no-match
    paste: |
      member "https://192.0.2.12:2380" not found in member list, check operator logs for possible scaling problems
