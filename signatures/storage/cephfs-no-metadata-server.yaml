format: 1
id: cephfs-no-metadata-server
title: A node cannot reach a CephFS metadata server
severity: error
explanation: The mount found no active metadata server. The MDS pods are down, or the node cannot reach Ceph or is not authorised for the file system.
remedy: |
  Check the servers: `oc get pods -A -l app=rook-ceph-mds`, and `ceph fs status` in the toolbox pod.
  If one is active, check the node's access to the monitors and the driver's key.
match:
  error:
    contains: 'mount error: no mds'
explains: [pod-volumes-timed-out]
explainedBy:
  - { kind: Pod, name: rook-ceph-m* }
links:
  - https://github.com/rook/rook/issues/15544
  - https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephMdsMissingReplicas.md
keywords: [ODF, Rook]
examples:
  - name: the mount finds no server
    expect: match
    paste: 'an error (exit status 32) occurred while running mount args: [-t ceph] stderr: mount error: no mds (Metadata Server) is up. The cluster might be laggy, or you may not be authorized'
  - name: the path is absent
    expect: no-match
    paste: 'an error (exit status 32) occurred while running mount args: [-t ceph] stderr: mount error 2 = No such file or directory'
