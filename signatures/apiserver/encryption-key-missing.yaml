format: 1
id: encryption-key-missing
title: The API server cannot decrypt objects in etcd, because it lacks their key
severity: critical
mode: recurring
explanation: >-
  Stored objects were encrypted with a key that is not in the API server's encryption configuration. A key was dropped
  before the data was rewritten, the API servers' configurations differ, or etcd was restored without its keys.
remedy: |
  Compare the file given by `--encryption-provider-config` on every API server with its earlier copies.
  Put the old key back from a backup; on OpenShift it is in the `static_kuberesources` archive taken with the etcd snapshot. Delete no key: without it the data is lost.
match:
  error:
    oneOf:
      - no matching prefix found
      - no matching key was found for the provided
      - identity transformer tried to read encrypted data
    regex: 'transform|Internal error|decrypt'
source:
  - kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/server/options/encryptionconfig/config.go
  - kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/storage/value/encrypt/identity/identity.go
keywords: [encryption at rest, aescbc, aesgcm]
examples:
  - name: a Secret cannot be read
    expect: match
    paste: |
      failed to list *core.Secret: unable to transform key "/kubernetes.io/secrets/shop/db": no matching prefix found
  - name: a routing table lacks a prefix
    expect: no-match
    paste: |
      route lookup for 192.0.2.0/24: no matching prefix found
