format: 1
id: rebuilt-catalog-format-refused
title: oc-mirror cannot push a filtered catalog to a registry that takes no OCI index
severity: error
explanation: >-
  A filtered catalog is rebuilt in OCI format. Affected builds forbid its conversion in order to keep the digest, although
  filtering has changed that already.
remedy: |
  Use an oc-mirror that has the fix, or a registry that accepts OCI images.
match:
  error:
    contains: [Manifest list must be converted to type, Instructed to preserve digests]
    regex: '(?:index|catalog)[:@]\S+ error: '
defects: [{ id: OCPBUGS-73760 }]
source: openshift/oc-mirror internal/pkg/batch/concurrent_chan_worker.go
examples:
  - name: a catalog
    expect: match
    paste: |
      error mirroring image docker://registry.redhat.io/redhat/redhat-operator-index:v4.17 error: Manifest list must be converted to type "application/vnd.docker.distribution.manifest.list.v2+json" to be written to destination, but we cannot modify it: "Instructed to preserve digests"
  - name: another image
    expect: no-match
    paste: |
      error mirroring image docker://registry.example.com/web:1.2 error: Manifest list must be converted to type "application/vnd.docker.distribution.manifest.list.v2+json" to be written to destination, but we cannot modify it: "Instructed to preserve digests"
