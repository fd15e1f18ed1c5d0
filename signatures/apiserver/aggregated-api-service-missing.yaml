format: 1
id: aggregated-api-service-missing
title: An APIService points to the Service {{ error.service }}, which does not exist
severity: error
explanation: >-
  An aggregated API is still registered although its backend in {{ error.home }} is gone. API discovery is then
  incomplete, which breaks some clients and stops namespaces from being deleted.
remedy: |
  Find it: `oc get apiservice | grep False`
  Reinstall its add-on. If that was removed on purpose, save the APIService and run `oc delete apiservice NAME`, which withdraws that API.
match:
  error:
    contains:
      - is not present
      - service/
    regex: 'service/(?<service>\S+) in "(?<home>[^"]+)" is not present'
explains:
  - api-discovery-incomplete
  - namespace-deletion-stuck
source: kubernetes/kubernetes staging/src/k8s.io/kube-aggregator/pkg/controllers/status/remote/remote_available_controller.go
keywords: [ServiceNotFound]
examples:
  - name: a metrics adapter was removed
    expect: match
    paste: |
      message: service/adapter in "custom-metrics" is not present
    binds: { error.service: adapter }
  - name: the Service has no ready pods
    expect: no-match
    paste: |
      message: endpoints for service/adapter in "custom-metrics" have no addresses with port name "https"
