format: 1
id: proxy-refuses-destination
title: The HTTP proxy refuses connections to {{ error.host }}
severity: error
explanation: >-
  A bare "Forbidden" after an HTTPS address is the proxy's answer to the request for a tunnel, so the site itself was
  never reached. The host or its port is not on the proxy's allow list, or it is internal and missing from `noProxy`.
remedy: |
  Confirm it from a node: `curl -sSI -x PROXY_URL https://{{ error.host }}/`
  Have the proxy allow that host. A registry may serve its layers from further hosts, which need allowing too.
  If it is internal, add it to `noProxy`.
  The settings are in `oc edit proxy cluster`, where a change can reboot the nodes in turn; before an install, in install-config.yaml.
match:
  error:
    any:
      - oneOf:
          - Failed to pull image
          - Back-off pulling image
          - ErrImagePull
          - pinging container registry
          - pinging docker registry
          - failed to do request
          - Error response from daemon
        excludes:
          - Mirrors also failed
          - ']): '
        regex: '(?:Get|Head) \\?"?https://(?<host>[^/\s"\\]+)[^\s"]*"?: Forbidden(?![:\w])'
      - contains: Mirrors also failed
        regex: 'Mirrors also failed: \[[^\]]*?Get "?https://(?<host>[^/\s"]+)[^\s"]*"?: Forbidden(?![:\w])'
      - event: {}
        condition: {}
        contains: ': Forbidden'
        excludes:
          - Mirrors also failed
          - Unable to retrieve available updates
          - ']): '
        regex: '(?:Get|Head|Post|Put) "https://(?<host>[^/\s"]+)[^\s"]*": Forbidden(?![:\w])'
recovered:
  contains: Successfully pulled image
source: golang/go src/net/http/transport.go
keywords: [CONNECT, allow list, ErrImagePull]
examples:
  - name: the registry is not allowed
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Failed to pull image "registry.example.com/shop/web:1.4": pinging container registry registry.example.com: Get "https://registry.example.com/v2/": Forbidden'
    binds: { error.host: registry.example.com }
  - name: the host that serves the layers is not allowed
    expect: match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": reading blob sha256:0a1b: Get "https://cdn.example.com/sha256/0a1b": Forbidden'
    binds: { error.host: cdn.example.com }
  - name: the registry itself refuses
    expect: no-match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": failed to fetch anonymous token: unexpected status from GET request to https://registry.example.com/token: 403 Forbidden'
  - name: the source is closed on purpose, and the mirror lacks the image
    expect: no-match
    paste: 'Failed to pull image "quay.io/shop/web@sha256:0a1b": (Mirrors also failed: [mirror.example.com/shop/web@sha256:0a1b: manifest unknown]): pinging container registry quay.io: Get "https://quay.io/v2/": Forbidden'
