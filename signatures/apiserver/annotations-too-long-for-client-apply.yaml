format: 1
id: annotations-too-long-for-client-apply
title: An object is too large for a client-side apply
severity: error
explanation: >-
  A client-side apply stores a copy of the whole object in an annotation, and annotations are limited to 256 KiB.
  Large CRDs and ConfigMaps do not fit there.
remedy: |
  Apply it without that copy: `oc apply --server-side -f FILE`. In Argo CD, set the sync option `ServerSideApply=true`.
match:
  error:
    contains: 'metadata.annotations: Too long'
    oneOf:
      - CustomResourceDefinition
      - error when creating
      - error when applying patch
      - error when patching
      - objects failed to apply
      - last-applied-configuration
source: kubernetes/kubernetes staging/src/k8s.io/apimachinery/pkg/api/validation/objectmeta.go
examples:
  - name: a large CRD
    expect: match
    paste: 'The CustomResourceDefinition "carts.shop.example.com" is invalid: metadata.annotations: Too long: may not be more than 262144 bytes'
  - name: a controller adds annotations
    expect: no-match
    paste: 'failed to update: Secret "shared" is invalid: metadata.annotations: Too long: must have at most 262144 bytes'
