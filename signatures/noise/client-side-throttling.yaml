format: 1
id: client-side-throttling
title: A client paces its own API requests
severity: info
role: noise
explanation: The client library holds requests back to stay under its own rate limit, mostly during discovery at start-up. It says nothing about the health of the API server.
match:
  line:
    oneOf: ['client-side throttling, not priority and fairness', 'Throttling request took ']
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/client-go/rest/request.go
examples:
  - name: the client waits for its own limiter
    expect: match
    logs:
      shop/web-0/web: |
        I0105 10:00:00.000000       1 request.go:700] Waited for 1.1s due to client-side throttling, not priority and fairness, request: GET:https://192.0.2.1:443/apis/apps/v1
  - name: the server turns the request away
    expect: no-match
    logs:
      shop/web-0/web: |
        E0105 10:00:00.000000       1 sync.go:70] the server has received too many requests and has asked us to try again later
