format: 1
id: storage-cluster-newer-than-operator
title: The StorageCluster was last handled by a newer ODF than the one that runs
severity: error
explanation: >-
  The operator refuses to manage a cluster of a later version. This follows a reinstallation from an older channel; ODF
  cannot be downgraded.
remedy: |
  Compare the versions: `oc get storageclusters.ocs.openshift.io,clusterserviceversions.operators.coreos.com -n openshift-storage`
  Move the subscription to the channel of the StorageCluster's version.
match:
  error:
    contains: is higher than the OCS Operator version
source: red-hat-storage/ocs-operator controllers/storagecluster/reconcile.go
examples:
  - name: the operator is older
    expect: match
    paste: |
      Storage cluster version (4.18.0) is higher than the OCS Operator version (4.17.0)
  - name: an ordinary update
    expect: no-match
    paste: |
      CephCluster is creating: Detecting Ceph version
