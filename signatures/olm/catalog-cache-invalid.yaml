format: 1
id: catalog-cache-invalid
title: A catalog pod exits, because the cache in its image does not match its contents
severity: error
explanation: >-
  `opm serve` checks the cache that was built into the index image. The catalog was filtered or changed afterwards, or
  the cache came from another version of opm.
remedy: |
  Mirror the catalog again with a current oc-mirror, or rebuild the image with `opm serve /configs --cache-dir=/tmp/cache --cache-only` as its last step.
match:
  error:
    contains: 'cache requires rebuild: cache reports digest as'
source: openshift/operator-framework-olm staging/operator-registry/pkg/cache/cache.go
examples:
  - name: the integrity check fails
    expect: match
    paste: |
      time="2025-03-04T10:00:00Z" level=fatal msg="cache requires rebuild: cache reports digest as \"1a2b3c4d\", but computed digest is \"5e6f7a8b\""
  - name: the cache is rebuilt at start
    expect: no-match
    paste: |
      time="2025-03-04T10:00:00Z" level=warning msg="cache requires rebuild" computedDigest=5e6f7a8b existingDigest=1a2b3c4d
