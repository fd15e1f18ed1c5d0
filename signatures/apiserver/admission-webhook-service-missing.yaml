format: 1
id: admission-webhook-service-missing
title: The admission webhook {{ error.webhook }} points to a Service that does not exist
severity: error
explanation: >-
  The webhook's configuration outlived its Service {{ error.service }}, usually because an add-on was uninstalled by
  deleting its namespace. Every request that it guards is refused.
remedy: |
  Find the configuration: `oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml | grep -B12 'name: {{ error.webhook }}'`
  Reinstall the add-on. If it was removed on purpose, save that configuration and delete it, which ends its checks.
match:
  error:
    contains:
      - failed calling webhook
      - not found
    excludes:
      - failing open
    regex: 'failed calling webhook "(?<webhook>[^"]+)".*service "(?<service>[^"]+)" not found'
source: kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/util/webhook/error.go
examples:
  - name: the add-on is gone
    expect: match
    paste: |
      Internal error occurred: failed calling webhook "inject.mesh.example.com": failed to call webhook: Post "https://injector.mesh.svc:443/inject?timeout=10s": service "injector" not found
    binds: { error.service: injector }
  - name: the Service exists without pods
    expect: no-match
    paste: |
      Internal error occurred: failed calling webhook "inject.mesh.example.com": failed to call webhook: Post "https://injector.mesh.svc:443/inject?timeout=10s": no endpoints available for service "injector"
