format: 1
id: catalog-source-missing
title: A subscription names the catalog {{ error.catalog }}, which does not exist
severity: error
explanation: >-
  The CatalogSource was deleted or disabled, or a mirror created it under another name. The operator keeps running if
  it is installed, but gets no updates.
remedy: |
  List the catalogs: `oc get catalogsources -A`
  Correct `source` and `sourceNamespace` in the Subscription, or create the catalog.
match:
  error:
    contains: targeted catalogsource
    regex: 'targeted catalogsource (?<catalog>\S+) missing'
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/operators/catalog/subscription/state.go
keywords: [CatalogSourcesUnhealthy]
examples:
  - name: the default catalog was disabled
    expect: match
    paste: |
      message: targeted catalogsource openshift-marketplace/redhat-operators missing
    binds: { error.catalog: openshift-marketplace/redhat-operators }
  - name: the catalog exists
    expect: no-match
    paste: |
      message: targeted catalogsource openshift-marketplace/redhat-operators unhealthy
