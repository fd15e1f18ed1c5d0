format: 1
id: annotations-too-long
title: An object is refused, because its annotations pass the limit of 256 KiB
severity: error
explanation: >-
  A client-side apply stores a copy of the whole object in an annotation. Large CRDs and ConfigMaps do not fit there.
remedy: |
  Apply it without that copy: `oc apply --server-side -f FILE`. In Argo CD, set the sync option `ServerSideApply=true`.
match:
  error:
    contains: 'metadata.annotations: Too long'
source: kubernetes/kubernetes staging/src/k8s.io/apimachinery/pkg/api/validation/objectmeta.go
keywords: [last-applied-configuration]
examples:
  - name: a large CRD
    expect: match
    paste: 'The CustomResourceDefinition "carts.shop.example.com" is invalid: metadata.annotations: Too long: may not be more than 262144 bytes'
  - name: the data itself is too large
    expect: no-match
    paste: 'The ConfigMap "catalogue" is invalid: []: Too long: may not be more than 1048576 bytes'
