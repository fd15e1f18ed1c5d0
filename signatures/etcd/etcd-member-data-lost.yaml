format: 1
id: etcd-member-data-lost
title: An etcd member lost its data directory but is still in the member list
severity: error
explanation: >-
  The cluster knows this member as started, but its disk is empty, so it may not rejoin under the same identity. The
  node was reinstalled or its volume replaced without removing the member first.
remedy: |
  Confirm that the others have quorum: `etcdctl endpoint health --cluster` and `etcdctl member list -w table`
  Only if they do, take a backup and run `etcdctl member remove ID` for this member; a wrong id can cost the quorum. Then let the operator add it again, or use `etcdctl member add`.
match:
  error:
    any:
      - contains: dataDir has been destroyed and must be removed from the cluster
      - contains: has already been bootstrapped
        regex: 'member [0-9a-f]+ has already been bootstrapped'
explains:
  - etcd-member-unhealthy
source:
  - openshift/etcd openshift-tools/pkg/discover-etcd-initial-cluster/initial-cluster.go
  - etcd-io/etcd server/etcdserver/server.go
examples:
  - name: the member starts on an empty volume
    expect: match
    paste: |
      {"level":"fatal","ts":"2025-03-04T10:00:00.120Z","caller":"etcdmain/etcd.go:204","msg":"discovery failed","error":"member a1b2c3d4e5f60718 has already been bootstrapped"}
  - name: a new member waits to be added
    expect: no-match
    paste: |
      member "https://192.0.2.12:2380" not found in member list, check operator logs for possible scaling problems
