format: 1
id: update-conflict-retried
title: A write lost a race with another and is retried
severity: info
role: noise
explanation: Two writers changed one object at the same moment, and the later one reads it again and retries. Every controller does this many times a day.
match:
  line:
    contains: the object has been modified; please apply your changes to the latest version
    excludes: [is forbidden, is invalid, 'x509: ', denied the request]
    regex: 'latest version and try again(?!\]|\n\S|, (?!requeuing))'
source: openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/registry/generic/registry/store.go
examples:
  - name: a status update conflicts
    expect: match
    logs:
      shop/web-0/web: |
        E0105 10:00:00.000000       1 controller.go:120] sync failed: Operation cannot be fulfilled on deployments.apps "web": the object has been modified; please apply your changes to the latest version and try again
  - name: the conflict is one of several errors
    expect: no-match
    logs:
      shop/web-0/web: |
        E0105 10:00:00.000000       1 controller.go:120] sync failed: [Operation cannot be fulfilled on deployments.apps "web": the object has been modified; please apply your changes to the latest version and try again, secret "web-tls" not found]
