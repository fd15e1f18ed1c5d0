format: 1
id: local-cache-asked-over-https
title: oc-mirror calls its own local cache over HTTPS
severity: error
explanation: >-
  The cache on localhost speaks plain HTTP, and affected builds query it with TLS when they delete an operator catalog.
remedy: |
  Use a build of the tool that has the fix.
match:
  error:
    contains:
      - '[OperatorImageCollector]'
      - pinging container registry localhost:55000
      - server gave HTTP response to HTTPS client
defects: [{ id: OCPBUGS-41503 }]
source: openshift/oc-mirror v2/internal/pkg/operator/filtered_collector.go
examples:
  - name: the cache
    expect: match
    paste: |
      [ERROR]  : [OperatorImageCollector] pinging container registry localhost:55000: Get "https://localhost:55000/v2/": http: server gave HTTP response to HTTPS client
  - name: the mirror registry
    expect: no-match
    paste: |
      [ERROR]  : [OperatorImageCollector] pinging container registry mirror.example.com:5000: Get "https://mirror.example.com:5000/v2/": http: server gave HTTP response to HTTPS client
