format: 1
id: too-few-storage-nodes
title: There are too few nodes for the Ceph cluster
severity: error
explanation: >-
  Each monitor, and in ODF each replica, needs a node of its own. ODF counts only nodes that have the storage label or match
  the StorageCluster's selector.
remedy: |
  List the nodes that ODF counts: `oc get nodes -L cluster.ocs.openshift.io/openshift-storage`
  Add or label nodes until there are as many as the message asks for.
match:
  error:
    any:
      - contains: 'Not enough nodes found: Expected '
      - contains: ' when allowMultiplePerNode is false'
        regex: cannot start \d+ mons on
source:
  - red-hat-storage/ocs-operator controllers/storagecluster/topology.go
  - rook/rook pkg/operator/ceph/cluster/cluster.go
keywords: [ODF, Rook, StorageCluster]
examples:
  - name: ODF
    expect: match
    paste: |
      Error while reconciling: Not enough nodes found: Expected 3, found 2
  - name: Rook
    expect: match
    paste: |
      failed to perform validation before cluster creation: cannot start 3 mons on 1 node(s) when allowMultiplePerNode is false
  - name: the scheduler's message
    expect: no-match
    paste: |
      0/3 nodes are available: 3 Insufficient cpu.
