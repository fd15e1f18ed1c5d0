format: 1
id: aggregated-api-spec-unavailable
title: The API server cannot fetch the schema of an aggregated API
severity: warning
role: symptom
explanation: The pods behind that API are starting or down. `oc get apiservice` shows which one is unavailable, and its Service.
match:
  line:
    contains: [failed to retrieve openAPI spec, 'ResponseCode: 503']
    excludes: ['x509: ']
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/kube-aggregator/pkg/controllers/openapi/aggregator/downloader.go
examples:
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
