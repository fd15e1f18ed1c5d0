format: 1
id: image-short-name-unresolved
title: An image is named without a registry, and the runtime will not guess one
severity: error
explanation: >-
  CRI-O resolves a short name such as `redis:7` only through an alias or its search list. With no list, or with
  several candidates in enforcing mode, it refuses.
remedy: |
  Write the full name in the workload, such as `docker.io/library/redis:7`.
  If that is not possible, add an alias in `/etc/containers/registries.conf.d/`.
match:
  error:
    oneOf:
      - short name mode is enforcing
      - did not resolve to an alias and no
recovered:
  contains: Successfully pulled image
source:
  - cri-o/cri-o internal/storage/image.go
  - containers/image pkg/shortnames/shortnames.go
keywords: [ImageInspectError]
examples:
  - name: ambiguous
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: InspectFailed
        message: 'Failed to inspect image "redis:7": rpc error: code = Unknown desc = short name mode is enforcing, but image name redis:7 returns ambiguous list'
  - name: an alias resolves it
    expect: no-match
    paste: Resolved "redis" as an alias (/etc/containers/registries.conf.d/000-shortnames.conf)
