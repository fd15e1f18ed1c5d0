format: 1
id: client-cannot-reach-api-server
title: A controller cannot reach the API server
severity: warning
role: symptom
explanation: Its lists, watches or lease checks get no answer. That is normal for a minute or two while an API server restarts; if it lasts, look at kube-apiserver, its load balancer and etcd.
match:
  line:
    oneOf:
      [
        error retrieving resource lock,
        Error retrieving lease lock,
        Failed to watch,
        failed to list *,
        Unable to write event,
      ]
    regex: 'connection refused|i/o timeout|context deadline exceeded|Client\.Timeout exceeded|no route to host|TLS handshake timeout|connection reset by peer|client connection lost'
    excludes: ['dial tcp: lookup', conversion webhook, proxyconnect]
    log: {}
source:
  - openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/client-go/tools/leaderelection/leaderelection.go
  - openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/client-go/tools/cache/reflector.go
examples:
  - name: the API server restarts
    expect: match
    logs:
      shop/web-0/web: |
        E0105 10:00:00.000000       1 leaderelection.go:436] error retrieving resource lock shop/web-lock: Get "https://localhost:6443/apis": dial tcp [::1]:6443: connect: connection refused
  - name: the controller lacks a right
    expect: no-match
    logs:
      shop/web-0/web: |
        E0105 10:00:00.000000       1 leaderelection.go:436] error retrieving resource lock shop/web-lock: leases.coordination.k8s.io "web-lock" is forbidden
