format: 1
id: image-pull-rate-limited
title: A registry is rate-limiting image pulls
severity: error
explanation: >-
  The registry answers 429. Docker Hub counts anonymous pulls by source address, so all nodes behind one NAT address
  share a small allowance.
remedy: |
  Pull with an account: add the registry's credentials to the pull secret.
  Mirror the image or use a pull-through cache, and avoid `imagePullPolicy: Always`.
match:
  error:
    any:
      - oneOf:
          - 'toomanyrequests: '
          - too many requests to registry
          - pull rate limit
      - contains: 429 Too Many Requests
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
recovered:
  contains: Successfully pulled image
links:
  - https://www.docker.com/increase-rate-limit
source: containers/image docker/errors.go
keywords: ['429', Docker Hub]
examples:
  - name: Docker Hub
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Failed to pull image "redis:7": reading manifest 7 in docker.io/library/redis: toomanyrequests: You have reached your unauthenticated pull rate limit.'
  - name: the kubelet's own limit
    expect: no-match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": pull QPS exceeded'
