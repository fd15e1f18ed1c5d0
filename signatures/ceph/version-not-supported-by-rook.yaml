format: 1
id: version-not-supported-by-rook
title: This Rook does not support the Ceph version that the cluster names
severity: error
explanation: >-
  Each Rook release works with a few Ceph releases, and stops reconciling a cluster whose image is older or newer than
  those.
remedy: |
  See the versions: `oc get cephclusters.ceph.rook.io -A -o custom-columns=IMAGE:.spec.cephVersion.image,RUNNING:.status.version.version`
  Use a Rook that supports the running Ceph, and update the two in turn. Never go back to an older Ceph than has already run.
match:
  error:
    any:
      - contains: [ceph version, the version does not meet the minimum version]
      - contains: allowUnsupported must be set to true to run with this version
source: rook/rook pkg/operator/ceph/cluster/version.go
examples:
  - name: Ceph is too old
    expect: match
    paste: |
      failed the ceph version check: the version does not meet the minimum version "18.2.0-0 reef"
  - name: it is allowed
    expect: no-match
    paste: |
      unsupported ceph version detected: "20.0.0-0 tentacle", pursuing
