format: 1
id: api-discovery-incomplete
title: API discovery is incomplete, because an aggregated API is unavailable
severity: warning
role: symptom
explanation: >-
  Clients that list all API groups fail on one whose APIService is not available.
remedy: |
  Find the one at fault: `oc get apiservice | grep False`
match:
  error:
    contains: unable to retrieve the complete list of server APIs
    regex: 'the server is currently unable to handle the request|stale GroupVersion discovery'
source: kubernetes/kubernetes staging/src/k8s.io/client-go/discovery/discovery_client.go
examples:
  - name: the metrics API is down
    expect: match
    paste: |
      error: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: stale GroupVersion discovery: metrics.k8s.io/v1beta1
  - name: the API server itself is down
    expect: no-match
    paste: |
      unable to retrieve the complete list of server APIs: v1: Get "https://192.0.2.1:443/api/v1": dial tcp 192.0.2.1:443: connect: connection refused
