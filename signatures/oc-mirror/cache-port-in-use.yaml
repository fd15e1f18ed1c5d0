format: 1
id: cache-port-in-use
title: oc-mirror cannot start its local cache, because port {{ error.port }} is taken
severity: error
explanation: >-
  Each run serves its cache on a local port, so a second run on the same host, or one that was left behind, is in the way.
remedy: |
  See what holds the port: `ss -ltnp | grep {{ error.port }}`
  Wait for that run, or give this one another --port and its own --cache-dir.
match:
  error:
    contains: ' is already bound and cannot be used'
    regex: (?<port>\d+) is already bound
source: openshift/oc-mirror internal/pkg/cli/executor.go
examples:
  - name: the port is taken
    expect: match
    paste: |
      [ERROR]  : 55000 is already bound and cannot be used
  - name: a claim
    expect: no-match
    paste: |
      volume "pv-1" is already bound to a different claim
