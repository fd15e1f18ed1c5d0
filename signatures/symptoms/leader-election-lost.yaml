format: 1
id: leader-election-lost
title: A controller lost its leader lease and exits
severity: warning
role: symptom
explanation: It could not renew the lease in time, and restarts by design. When several do so at once, look at the API server and etcd at that moment.
match:
  line:
    oneOf:
      - leader election lost
      - leaderelection lost
      - failed to renew lease
      - Leader election lost
      - Leaderelection lost
      - Failed to renew lease
    excludes: [is forbidden, is invalid, 'x509: ', denied the request]
source:
  - openshift/library-go pkg/config/leaderelection/leaderelection.go
  - openshift/hypershift vendor/sigs.k8s.io/controller-runtime/pkg/manager/internal.go
examples:
  - name: the lease runs out
    expect: match
    logs:
      shop/web-0/web: |
        F0105 10:00:00.000000       1 controllermanager.go:320] leaderelection lost
  - name: the lease is won
    expect: no-match
    logs:
      shop/web-0/web: |
        I0105 10:00:00.000000       1 leaderelection.go:260] successfully acquired lease shop/web-lock
  - name: the scheduler
    expect: match
    paste: E0304 10:00:00.120000 1 server.go:309] "Leaderelection lost"
  - name: since Kubernetes 1.35
    expect: match
    paste: I0304 10:00:00.120000 1 leaderelection.go:299] "Failed to renew lease" lock="shop/web" err="context deadline exceeded"
