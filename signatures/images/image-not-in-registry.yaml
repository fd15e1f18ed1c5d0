format: 1
id: image-not-in-registry
title: The registry has no image {{ error.image }}
severity: error
explanation: >-
  The registry answered, but has no such tag, digest or repository. The reference is mistyped, the image was never
  pushed, or it was deleted or pruned.
remedy: |
  Confirm it with `skopeo inspect --raw docker://{{ error.image }}`, and list what the repository holds: `skopeo list-tags docker://REPOSITORY`
  Correct the reference in the workload, or push the image again.
match:
  error:
    oneOf:
      - Failed to pull image
      - Back-off pulling image
      - ErrImagePull
      - 'initializing source docker:'
      - pinging container registry
      - pinging docker registry
      - 'reading manifest '
      - failed to pull and unpack image
      - failed to resolve reference
      - Error response from daemon
    excludes:
      - Mirrors also failed
      - no match for platform
      - executable file
      - ']): '
    regex: (?:image "|reference "|docker://|manifest for )(?<image>[^\s"]*[^\s":])[":\s].*?(?:manifest unknown|name unknown|name not known to registry|was deleted or has expired|(?:@sha256:\w+|/[\w.-]+:[\w.-]+):? not found|404 Not Found)
recovered:
  contains: Successfully pulled image
source:
  - containers/image docker/docker_client.go
  - containerd/containerd core/remotes/docker/resolver.go
keywords: [manifest unknown, name unknown, tag not found, ErrImagePull]
examples:
  - name: CRI-O finds no such tag
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Failed to pull image "registry.example.com/shop/web:1.4": initializing source docker://registry.example.com/shop/web:1.4: reading manifest 1.4 in registry.example.com/shop/web: manifest unknown'
    binds: { error.image: 'registry.example.com/shop/web:1.4' }
  - name: containerd finds no such tag
    expect: match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": failed to pull and unpack image "registry.example.com/shop/web:1.4": failed to resolve reference "registry.example.com/shop/web:1.4": registry.example.com/shop/web:1.4: not found'
    binds: { error.image: 'registry.example.com/shop/web:1.4' }
  - name: the registry cannot be resolved
    expect: no-match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": initializing source docker://registry.example.com/shop/web:1.4: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp: lookup registry.example.com on 192.0.2.53:53: no such host'
