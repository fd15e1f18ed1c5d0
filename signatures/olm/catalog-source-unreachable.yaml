format: 1
id: catalog-source-unreachable
title: OLM cannot read the catalog {{ error.catalog }}
severity: error
confidence: possible
explanation: >-
  Resolution consults every catalog that a namespace can see, so one that does not answer stops all installs and
  updates there. Its pod usually cannot pull the index image, is crashing, or is cut off by a network policy.
remedy: |
  Look at its pod, in the catalog's namespace: `oc get pods -A -l olm.catalogSource={{ error.catalog }}`
  If it is a default catalog and the cluster is disconnected, switch those off: `oc patch operatorhub cluster --type merge -p '{"spec":{"disableAllDefaultSources":true}}'`
match:
  error:
    any:
      - contains: error using catalog
        regex: 'error using catalog(?:source)? (?:[\w-]+/)?(?<catalog>[\w.-]*\w)'
        # Brief bursts are normal, so in a full dump a log line must persist.
        where: error.minutes >= 5 || error.type != '' || error.pasted
      - contains: failed to populate resolver cache from source
        excludes:
          - '@existing'
        regex: 'from source (?<catalog>[\w.-]+)/'
        # Brief bursts are normal, so in a full dump a log line must persist.
        where: error.minutes >= 5 || error.type != '' || error.pasted
explainedBy:
  - { kind: Pod, namespace: openshift-marketplace }
  - catalog-cache-invalid
  - image-missing-from-mirror
  - image-registry-unreachable
  - image-registry-certificate-rejected
  - proxy-refuses-destination
  - proxy-unreachable
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/registry/resolver/cache/cache.go
keywords: [CatalogSource, ErrorPreventedResolution, TRANSIENT_FAILURE]
examples:
  - name: the catalog pod is down
    expect: match
    paste: |
      error using catalogsource openshift-marketplace/community-operators: error encountered while listing bundles: rpc error: code = Unavailable desc = connection error: dial tcp 192.0.2.60:50051: connect: connection refused
    binds: { error.catalog: community-operators }
  - name: the wording of 4.11
    expect: match
    paste: |
      failed to populate resolver cache from source community-operators/openshift-marketplace: failed to list bundles: rpc error: code = DeadlineExceeded
    binds: { error.catalog: community-operators }
  - name: the catalog answers without the package
    expect: no-match
    paste: |
      constraints not satisfiable: no operators found in package widgets in the catalog referenced by subscription widgets
