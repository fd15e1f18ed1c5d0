format: 1
id: controller-cache-sync-timed-out
title: A controller gave up waiting for its first list of objects
severity: warning
role: symptom
explanation: 'An earlier "failed to list" line in the same log names the resource and the reason: a missing right, a missing CRD, or an API server that is down. It is also printed on shutdown.'
match:
  line:
    oneOf:
      - imed out waiting for caches to sync
      - timed out waiting for cache to be synced
      - unable to sync caches for
      - Unable to sync caches
    log: {}
source:
  - openshift/library-go pkg/controller/factory/base_controller.go
  - openshift/hypershift vendor/sigs.k8s.io/controller-runtime/pkg/internal/source/kind.go
examples:
  - name: the wait ends
    expect: match
    logs:
      shop/web-0/web: |
        E0105 10:00:00.000000       1 shared_informer.go:316] unable to sync caches for web-controller
  - name: the wait begins
    expect: no-match
    logs:
      shop/web-0/web: |
        I0105 10:00:00.000000       1 shared_informer.go:313] Waiting for caches to sync for web-controller
  - name: with a capital letter
    expect: match
    paste: E0304 10:00:00.120000 1 shared_informer.go:352] "Unable to sync caches" controller="node"
