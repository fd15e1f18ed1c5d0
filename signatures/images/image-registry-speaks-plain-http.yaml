format: 1
id: image-registry-speaks-plain-http
title: The registry {{ error.registry }} speaks plain HTTP, and the node expects TLS
severity: error
explanation: >-
  Runtimes use HTTPS unless a registry is listed as insecure. The registry has no TLS, or the image names its HTTP
  port.
remedy: |
  Serve the registry over TLS, or name its HTTPS port in the image.
  If unencrypted pulls are acceptable, list it in `spec.registrySources.insecureRegistries` of `image.config.openshift.io/cluster`, or in containerd's `hosts.toml`. On OpenShift that can drain the nodes in turn.
match:
  error:
    any:
      - contains: server gave HTTP response to HTTPS client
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
          - ']): '
        regex: '(?:image "|reference "|docker://|registry |manifest \S+ in |https://)(?<registry>[\w-]+[.:][\w.:-]*\w)(?:/|: ).*?(?:gave HTTP response)'
      - contains: Mirrors also failed
        regex: \[(?<registry>[\w.:-]+)/[^\]]*?(?:gave HTTP response)
recovered:
  contains: Successfully pulled image
links:
  - https://github.com/cri-o/cri-o/issues/5415
source: containers/image docker/docker_client.go
keywords: [insecure registry]
examples:
  - name: no TLS
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Failed to pull image "registry.example.com/shop/web:1.4": initializing source docker://registry.example.com/shop/web:1.4: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": http: server gave HTTP response to HTTPS client'
    binds: { error.registry: registry.example.com }
  - name: a probe uses the wrong scheme
    expect: no-match
    paste: 'Readiness probe failed: Get "https://192.0.2.9:8080/ready": http: server gave HTTP response to HTTPS client'
