format: 1
id: api-discovery-incomplete
title: API discovery is incomplete, because an aggregated API is unavailable
severity: warning
role: symptom
explanation: >-
  Whatever lists all API groups, or fetches their schemas, fails on one whose APIService is not available. The pods
  behind that API are starting or down.
remedy: |
  Find the one at fault: `oc get apiservice | grep False`
match:
  error:
    any:
      - contains: unable to retrieve the complete list of server APIs
        regex: 'the server is currently unable to handle the request|stale GroupVersion discovery'
      - contains: [failed to retrieve openAPI spec, 'ResponseCode: 503']
        excludes: ['x509: ']
        log: {}
source:
  - kubernetes/kubernetes staging/src/k8s.io/client-go/discovery/discovery_client.go
  - openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/kube-aggregator/pkg/controllers/openapi/aggregator/downloader.go
examples:
  - name: the metrics API is down
    expect: match
    paste: |
      error: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: stale GroupVersion discovery: metrics.k8s.io/v1beta1
  - name: the API server itself is down
    expect: no-match
    paste: |
      unable to retrieve the complete list of server APIs: v1: Get "https://192.0.2.1:443/api/v1": dial tcp 192.0.2.1:443: connect: connection refused
  - name: the backend is not up
    expect: match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        E0105 10:00:00.000000       1 controller.go:146] loading OpenAPI spec for "v1beta1.metrics.k8s.io" failed with: failed to retrieve openAPI spec, http error: ResponseCode: 503, Body: service unavailable
  - name: the backend is not trusted
    expect: no-match
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        E0105 10:00:00.000000       1 controller.go:146] failed to retrieve openAPI spec, http error: ResponseCode: 503, Body: error trying to reach service: x509: certificate signed by unknown authority
