format: 1
id: image-pull-registry-server-error
title: The registry {{ error.registry }} answers image pulls with a server error
severity: error
explanation: >-
  The registry, its storage or a proxy in front of it returned a 5xx status. The kubelet retries, so pods start by
  themselves once it is repaired.
remedy: |
  Check the registry's status page or logs, and try `skopeo inspect docker://IMAGE`.
  For the internal registry: `oc logs -n openshift-image-registry deploy/image-registry`
match:
  error:
    oneOf:
      - Failed to pull image
      - Back-off pulling image
      - ErrImagePull
    excludes:
      - Mirrors also failed
      - ']): '
    regex: '(?:image "|reference "|docker://|registry |manifest \S+ in |https://)(?<registry>[\w-]+[.:][\w.:-]*\w)(?:/|: ).*?\b50[0234] \(?(?:Internal Server|Bad Gateway|Service Unavailable|Gateway Time)'
recovered:
  contains: Successfully pulled image
source:
  - containers/image docker/errors.go
  - containerd/containerd core/remotes/errors/errors.go
keywords: ['502', '503', outage]
examples:
  - name: a bad gateway
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Failed to pull image "registry.example.com/shop/web:1.4": initializing source docker://registry.example.com/shop/web:1.4: reading manifest 1.4 in registry.example.com/shop/web: received unexpected HTTP status: 502 Bad Gateway'
    binds: { error.registry: registry.example.com }
  - name: a refusal
    expect: no-match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": failed to pull and unpack image "registry.example.com/shop/web:1.4": failed to resolve reference "registry.example.com/shop/web:1.4": unexpected status from HEAD request to https://registry.example.com/v2/shop/web/manifests/1.4: 401 Unauthorized'
