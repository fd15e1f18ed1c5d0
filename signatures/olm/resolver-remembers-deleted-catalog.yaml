format: 1
id: resolver-remembers-deleted-catalog
title: Subscriptions fail on the catalog {{ error.catalog }}, which no longer exists
severity: error
explanation: >-
  The resolver takes its list of catalogs from a cache that can miss a deletion. It keeps calling the old service, and every
  subscription in the namespace fails.
remedy: |
  Check that the catalog is gone: `oc get catalogsources.operators.coreos.com -A`
  Restart the catalog operator to empty the cache: `oc delete pod -n openshift-operator-lifecycle-manager -l app=catalog-operator`
  Update to a release that has the fix.
match:
  error:
    contains: [failed to populate resolver cache from source, no such host]
    regex: from source (?<catalog>[\w.-]+)/(?<home>[\w-]+)
    where: error.minutes >= 5 || error.type != ''
  other:
    object: { kind: CatalogSource, namespace: '{{ error.home }}' }
  gone:
    object: { kind: CatalogSource, namespace: '{{ error.home }}', name: '{{ error.catalog }}' }
    absent: true
defects: [{ id: OCPBUGS-38290 }]
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/registry/resolver/cache/cache.go
examples:
  - name: the catalog was deleted
    expect: match
    objects:
      - kind: Subscription
        metadata: { namespace: shop, name: db }
        status:
          conditions:
            - type: ResolutionFailed
              status: 'True'
              message: 'failed to populate resolver cache from source old/openshift-marketplace: failed to list bundles: dial tcp: lookup old.openshift-marketplace.svc: no such host'
      - { kind: CatalogSource, metadata: { namespace: openshift-marketplace, name: current } }
  - name: the catalog exists
    expect: no-match
    objects:
      - kind: Subscription
        metadata: { namespace: shop, name: db }
        status:
          conditions:
            - type: ResolutionFailed
              status: 'True'
              message: 'failed to populate resolver cache from source old/openshift-marketplace: failed to list bundles: dial tcp: lookup old.openshift-marketplace.svc: no such host'
      - { kind: CatalogSource, metadata: { namespace: openshift-marketplace, name: old } }
