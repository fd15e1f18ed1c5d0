format: 1
id: version-range-splits-channel
title: An operator's channel has more than one head, so the catalog is invalid
severity: error
explanation: >-
  The versions of a channel must form one chain of updates. A minVersion or maxVersion that cuts the linking version out
  leaves two ends. In a catalog of your own, a replaces or skips entry is missing.
remedy: |
  Widen or remove the version range of the package that the message names, or complete its update graph.
match:
  error:
    contains: multiple channel heads found
source:
  - openshift/oc-mirror pkg/cli/mirror/operator.go
  - openshift/operator-framework-olm staging/operator-registry/alpha/model/model.go
examples:
  - name: two heads
    expect: match
    paste: |
      invalid channel "stable": multiple channel heads found in graph: db-operator.v1.2.0, db-operator.v1.4.0
  - name: no head
    expect: no-match
    paste: |
      invalid channel "stable": no channel head found in graph
