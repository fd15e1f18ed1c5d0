format: 1
id: annotations-too-long
title: An object is refused, because its annotations pass the limit of 256 KiB
severity: error
explanation: >-
  All annotations of an object count together. Either a controller keeps adding to them, or a client-side apply stores
  a copy of a large object in one.
remedy: |
  See which annotations take the space: `oc get KIND NAME -n NAMESPACE -o json | jq '.metadata.annotations | map_values(length)'`
  If there are very many with one prefix, the controller that owns it is not removing them. Save the object, remove only those that refer to things which are gone, and report it.
  If the object is being applied from a large manifest, use a server-side apply, which keeps no copy.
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
  - name: a controller adds annotations
    expect: match
    paste: 'failed to update: Secret "shared" is invalid: metadata.annotations: Too long: must have at most 262144 bytes'
