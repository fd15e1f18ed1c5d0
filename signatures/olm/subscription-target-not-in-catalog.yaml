format: 1
id: subscription-target-not-in-catalog
title: The subscription {{ error.subscription }} asks for an operator that its catalog does not offer
severity: error
explanation: >-
  The catalog has no such package, channel or starting version. The name is misspelt, the channel was dropped from a
  newer catalog, or a mirrored catalog was pruned. No operator in the namespace installs or updates until this
  resolves.
remedy: |
  See what is offered: `oc get packagemanifest {{ error.wanted }} -n openshift-marketplace -o jsonpath='{.status.catalogSource} {.status.channels[*].name}'`
  Correct `name`, `channel`, `source` or `startingCSV` in the Subscription, or mirror the package.
match:
  error:
    contains:
      - constraints not satisfiable
      - no operators found
    regex: 'no operators found (?=(?:[^,]{0,200}?package (?<wanted>[\w.-]+))?)(?:in package|in channel|with name|from catalog|matching the criteria)[^,]{0,400}? subscription (?<subscription>[\w.-]*\w)'
    # A new catalog offers nothing until its pod is ready.
    where: error.minutes >= 2 || error.kind == 'Subscription' || error.pasted
explainedBy:
  - catalog-source-unreachable
  - catalog-source-missing
  - { kind: CatalogSource }
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/registry/resolver/resolver.go
keywords: [ResolutionFailed, ConstraintsNotSatisfiable]
examples:
  - name: the channel is gone
    expect: match
    paste: |
      constraints not satisfiable: no operators found in channel stable-1 of package widgets in the catalog referenced by subscription widgets, subscription widgets exists
    binds: { error.subscription: widgets }
  - name: an old version is in the way
    expect: no-match
    paste: |
      constraints not satisfiable: clusterserviceversion widgets.v1.2.0 exists and is not referenced by a subscription, subscription widgets exists
