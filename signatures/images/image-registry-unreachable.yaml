format: 1
id: image-registry-unreachable
title: The registry {{ error.registry }} cannot be reached to pull images
severity: error
explanation: >-
  The connection failed before the registry could answer: its name does not resolve, a firewall or proxy is in the
  way, or it is down. In a disconnected cluster it means that no mirror rule covers the image; digest mirror rules do
  not apply to pulls by tag.
remedy: |
  Try it from the host that pulls: `curl -sSI https://{{ error.registry }}/v2/`. On a running cluster, `oc debug node/{{ error.about.node }} -- chroot /host` leads there.
  Check that host's DNS, firewall and proxy settings.
  If the cluster is disconnected, mirror the image and add an ImageDigestMirrorSet, or an ImageTagMirrorSet for a tag. Before an install, that is `imageDigestSources` in install-config.yaml.
match:
  error:
    any:
      - oneOf:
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
          - proxyconnect
          - ']): '
        regex: '(?:image "|reference "|docker://|registry |manifest \S+ in |https://)(?<registry>[\w-]+[.:][\w.:-]*\w)(?:/|: ).*?(?:dial tcp|TLS handshake timeout|Client\.Timeout exceeded|connection reset by peer)'
      - contains: Mirrors also failed
        regex: \[(?<registry>[\w.:-]+)/[^\]]*?(?:dial tcp|TLS handshake timeout|Client\.Timeout exceeded|connection reset by peer)
recovered:
  contains: Successfully pulled image
explainedBy:
  - dns-resolver-not-configured
source:
  - containers/image docker/docker_client.go
  - containerd/containerd core/remotes/docker/resolver.go
keywords: [i/o timeout, no such host, disconnected, ErrImagePull]
examples:
  - name: the name does not resolve
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Failed to pull image "registry.example.com/shop/web:1.4": initializing source docker://registry.example.com/shop/web:1.4: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp: lookup registry.example.com on 192.0.2.53:53: no such host'
    binds: { error.registry: registry.example.com }
  - name: containerd times out, in an obfuscated dump
    expect: match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": failed to pull and unpack image "registry.example.com/shop/web:1.4": failed to resolve reference "registry.example.com/shop/web:1.4": failed to do request: Head "https://registry.example.com/v2/shop/web/manifests/1.4": dial tcp x-ipv4-0000000007-x:443: i/o timeout'
    binds: { error.registry: registry.example.com }
  - name: only the source is out of reach, and the mirror lacks the image
    expect: no-match
    paste: 'Failed to pull image "quay.io/shop/web@sha256:0a1b": initializing source docker://quay.io/shop/web@sha256:0a1b: (Mirrors also failed: [mirror.example.com:5000/shop/web@sha256:0a1b: reading manifest sha256:0a1b in mirror.example.com:5000/shop/web: manifest unknown]): quay.io/shop/web@sha256:0a1b: pinging container registry quay.io: Get "https://quay.io/v2/": dial tcp 192.0.2.7:443: i/o timeout'
  - name: the last line of a list of mirrors, as oc describe prints it
    expect: no-match
    paste: '[b.example.com/shop/web@sha256:0a1b: reading manifest sha256:0a1b in b.example.com/shop/web: manifest unknown]): quay.io/shop/web@sha256:0a1b: pinging container registry quay.io: Get "https://quay.io/v2/": dial tcp 192.0.2.7:443: i/o timeout'
