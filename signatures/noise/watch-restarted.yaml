format: 1
id: watch-restarted
title: A watch ended and is started again
severity: info
role: noise
explanation: Watches expire or are closed when an API server restarts or a load balancer drops an idle connection. The client lists again and carries on.
match:
  line:
    any:
      - oneOf:
          [
            too old resource version,
            Unexpected watch close - watch lasted less than a second,
            The resourceVersion for the provided watch is too old,
          ]
        log: {}
      - contains: unable to decode an event from the watch stream
        oneOf: ['http2: client connection lost', context canceled, INTERNAL_ERROR, NO_ERROR]
        log: {}
source:
  - openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/client-go/tools/cache/reflector.go
  - openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/storage/cacher/watch_cache.go
examples:
  - name: the watch fell behind
    expect: match
    logs:
      shop/web-0/web: |
        W0105 10:00:00.000000       1 reflector.go:462] watch of *v1.ConfigMap ended with: too old resource version: 18200 (19050)
  - name: the watch is refused
    expect: no-match
    logs:
      shop/web-0/web: |
        W0105 10:00:00.000000       1 reflector.go:462] watch of *v1.ConfigMap ended with: Unauthorized
