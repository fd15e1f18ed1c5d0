format: 1
id: monitors-do-not-reach-quorum
title: The Ceph monitors do not reach quorum
severity: critical
explanation: >-
  The operator waited for a majority of the monitors and gave up, so no other part of Ceph is configured. They may be down,
  unable to reach each other on ports 3300 and 6789, or hold data of an earlier installation.
remedy: |
  See which run, and where: `oc get pods -A -l app=rook-ceph-mon -o wide`
  Read the log of each for its reason, and check the network between their nodes, the MTU included.
  Do not delete monitors or their data on a cluster that holds data.
match:
  error:
    contains: exceeded max retry count waiting for monitors to reach quorum
recovered: { contains: 'Monitors in quorum: ' }
source: rook/rook pkg/operator/ceph/cluster/mon/mon.go
keywords: [ODF, Rook, mon]
examples:
  - name: the operator gives up
    expect: match
    paste: |
      failed to start ceph monitors: failed to start mon pods: failed to check mon quorum a: failed to wait for mon quorum: exceeded max retry count waiting for monitors to reach quorum
  - name: it is still waiting
    expect: no-match
    paste: |
      2025-03-04 10:00:00.000000 I | op-mon: waiting for mon quorum with [a b c]
