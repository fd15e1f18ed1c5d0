format: 1
id: key-management-unusable
title: Rook cannot use the key management service for encrypted OSDs
severity: error
explanation: >-
  The connection details, token or certificates of the external key store did not pass validation. The end of the message
  says which.
remedy: |
  Read the settings: `oc get cephclusters.ceph.rook.io -A -o jsonpath='{.items[*].spec.security.kms}'`
  Correct the address, token secret or CA that the message names. Do not restart encrypted OSDs until it works: they need their keys to start.
match:
  error:
    contains: failed to validate kms connection details
source: rook/rook pkg/operator/ceph/cluster/cluster.go
keywords: [ODF, Vault, KMS]
examples:
  - name: the token is missing
    expect: match
    paste: |
      failed to perform validation before cluster creation: failed to validate kms connection details: failed to fetch kms token secret "kms-token": secrets "kms-token" not found
  - name: the network settings fail
    expect: no-match
    paste: |
      failed to validate network spec for cluster in namespace "storage"
