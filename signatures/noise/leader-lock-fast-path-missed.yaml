format: 1
id: leader-lock-fast-path-missed
title: A leader renews or releases its lock by a slower route
severity: info
role: noise
explanation: A quick update of the lock failed and the client reads it first, or a process that is exiting had no lock to give up. Losing the lock is reported in other words.
match:
  line:
    any:
      - contains: falling back to slow path
        regex: Failed to update (lock|lease) optimi
        log: {}
      - contains: 'Failed to release lock: resource name may not be empty'
        log: {}
source: openshift/microshift deps/github.com/openshift/kubernetes/staging/src/k8s.io/client-go/tools/leaderelection/leaderelection.go
examples:
  - name: the fast path fails
    expect: match
    logs:
      shop/web-0/web: |
        E0105 10:00:00.000000       1 leaderelection.go:340] Failed to update lock optimitically: context deadline exceeded, falling back to slow path
  - name: the lease is lost
    expect: no-match
    logs:
      shop/web-0/web: |
        I0105 10:00:00.000000       1 leaderelection.go:297] failed to renew lease shop/web-lock: timed out waiting for the condition
