format: 1
id: operator-dependency-unresolvable
title: An operator's dependencies cannot be satisfied from the catalogs
severity: error
explanation: >-
  A bundle needs another package or API that no catalog offers in a fitting version, or two subscriptions provide the
  same one. Mirrored catalogs often lack the dependency.
remedy: |
  Read which bundle needs what in the message, and look for it: `oc get packagemanifests -n openshift-marketplace`
  Mirror the missing package, move the other Subscription to a fitting channel, or remove the duplicate Subscription.
match:
  error:
    contains: constraints not satisfiable
    oneOf:
      - requires an operator
      - originate from package
      - provide
    excludes:
      - is not referenced by a subscription
      - no operators found
explainedBy:
  - catalog-source-unreachable
  - catalog-source-missing
source:
  - openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/registry/resolver/resolver.go
  - openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/registry/resolver/variable_types.go
keywords: [ResolutionFailed]
examples:
  - name: a dependency was not mirrored
    expect: match
    paste: |
      constraints not satisfiable: subscription widgets exists, bundle widgets.v1.2.0 requires an operator with package: gears and with version in range: >=2.0.0
  - name: the package itself is unknown
    expect: no-match
    paste: |
      constraints not satisfiable: no operators found in package widgets in the catalog referenced by subscription widgets, subscription widgets exists
