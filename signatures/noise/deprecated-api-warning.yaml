format: 1
id: deprecated-api-warning
title: A client uses a deprecated API that is still served
severity: info
role: noise
explanation: The API server adds this warning to requests that succeed. It matters only before an update to the version that removes the API; `oc get apirequestcounts` shows who still calls it.
match:
  line:
    contains: ' is deprecated in v'
    regex: ' is deprecated in v\d+\.\d+\+'
    excludes: [is forbidden, is invalid, 'x509: ', denied the request]
    log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/endpoints/deprecation/deprecation.go
examples:
  - name: the request succeeds with a warning
    expect: match
    logs:
      shop/web-0/web: |
        W0105 10:00:00.000000       1 warnings.go:70] batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob
  - name: the API has been removed
    expect: no-match
    logs:
      shop/web-0/web: |
        E0105 10:00:00.000000       1 apply.go:70] no matches for kind "CronJob" in version "batch/v1beta1"
