format: 1
id: refiltered-catalog-has-duplicates
title: oc-mirror finds a channel twice in a catalog that was filtered before
severity: error
explanation: >-
  When it unpacks a filtered catalog, affected builds ignore the layer that deletes the original files, and read both the
  old and the new ones.
remedy: |
  Filter from the original catalog, or use an oc-mirror that has the fix for both passes.
match:
  error:
    contains: has duplicate channel
    regex: '\[ERROR\].{0,400}package "[^"]+" has duplicate channel'
defects: [{ id: OCPBUGS-69745 }]
source:
  - openshift/operator-framework-olm staging/operator-registry/alpha/declcfg/declcfg_to_model.go
  - openshift/oc-mirror internal/pkg/manifest/oci-manifest.go
examples:
  - name: in oc-mirror
    expect: match
    paste: |
      2026/01/04 10:00:00  [ERROR]  : [Executor] collection error: package "db-operator" has duplicate channel "stable"
  - name: in opm
    expect: no-match
    paste: |
      level=fatal msg="package \"db-operator\" has duplicate channel \"stable\""
