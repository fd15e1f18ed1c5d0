format: 1
id: csi-cluster-id-unknown
title: The Ceph CSI driver knows no cluster {{ error.id }}
severity: error
explanation: >-
  The clusterID of the storage class or volume is not in the driver's list of clusters and monitors. With Rook it must be
  the id that Rook published, by default the Ceph cluster's namespace.
remedy: |
  See the ids in use: `oc get storageclass -o custom-columns=NAME:.metadata.name,CLUSTER:.parameters.clusterID`
  Compare them with the driver's ConfigMap, rook-ceph-csi-config or ceph-csi-config. If that is empty, find out why the operator has not finished.
match:
  error:
    contains: missing configuration for cluster ID
    regex: for cluster ID "(?<id>[^"]+)"
source: ceph/ceph-csi internal/util/csiconfig.go
examples:
  - name: the id is unknown
    expect: match
    paste: |
      rpc error: code = InvalidArgument desc = failed to fetch monitor list using clusterID (rook-ceph): missing configuration for cluster ID "rook-ceph"
  - name: the parameter is missing
    expect: no-match
    paste: |
      rpc error: code = InvalidArgument desc = clusterID must be set
