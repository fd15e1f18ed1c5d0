format: 1
id: router-reload-fails
title: HAProxy in the router cannot load its configuration
severity: error
mode: recurring
explanation: The router writes a new configuration for each change to routes or endpoints, and HAProxy fails to start with it. The old process keeps serving stale endpoints, and a restarted router serves nothing.
remedy: |
  Read the `[ALERT]` lines after the error: `oc -n openshift-ingress logs deploy/router-default -c router`
  Correct the route or certificate that they name. For `cannot bind socket`, find what else listens on that port of the node.
  Do not restart the routers until then: they would not come back.
match:
  error:
    contains: 'rror reloading router: exit status'
recovered:
  contains: router reloaded
links:
  - https://github.com/openshift/origin/issues/1706
source: openshift/router pkg/router/template/router.go
examples:
  - name: a certificate does not match its key
    expect: match
    logs:
      openshift-ingress/router-default-5d9f-x2x7k/router: |
        E0304 10:00:00.000000       1 limiter.go:165] error reloading router: exit status 1
        [ALERT] (31) : Fatal errors found in configuration.
  - name: a child was reaped early
    expect: no-match
    paste: 'E0304 10:00:00.000000       1 limiter.go:165] error reloading router: wait: no child processes'
