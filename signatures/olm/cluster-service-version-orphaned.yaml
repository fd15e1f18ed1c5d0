format: 1
id: cluster-service-version-orphaned
title: The installed operator {{ error.csv }} has no subscription and blocks resolution
severity: error
explanation: >-
  OLM sees this ClusterServiceVersion as a rival of the version that a Subscription wants. It is left over from a
  reinstall or an interrupted update, and it holds up every operator in the namespace.
remedy: |
  Compare `oc get csv,subscriptions.operators.coreos.com -n {{ error.about.namespace }}` with each Subscription's `status.installedCSV`.
  If none owns it, save the Subscription, delete it and {{ error.csv }}, and create the Subscription again. The operator is down meanwhile; its custom resources stay.
match:
  error:
    contains:
      - constraints not satisfiable
      - exists and is not referenced by a subscription
    regex: 'clusterserviceversion (?<csv>\S+) exists and is not referenced'
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/registry/resolver/variable_types.go
keywords: [ResolutionFailed]
examples:
  - name: a reinstall left the old version
    expect: match
    paste: |
      constraints not satisfiable: @existing/widgets//widgets.v1.2.0 and community/openshift-marketplace/stable/widgets.v1.2.0 originate from package widgets, subscription widgets exists, clusterserviceversion widgets.v1.2.0 exists and is not referenced by a subscription
    binds: { error.csv: widgets.v1.2.0 }
  - name: the package is unknown
    expect: no-match
    paste: |
      constraints not satisfiable: no operators found in package widgets in the catalog referenced by subscription widgets, subscription widgets exists
