format: 1
id: router-reload-fails
title: The router cannot reload HAProxy
severity: error
role: symptom
explanation: >-
  The router reports only HAProxy's exit status; the `[ALERT]` lines after it give the reason. The old process keeps
  serving stale endpoints, and a restarted router serves nothing.
remedy: |
  Read the `[ALERT]` lines: `oc -n openshift-ingress logs {{ error.pod.startsWith('router-') ? error.pod : 'deploy/router-default' }} -c router`
  Do not restart the routers until that is fixed: they may not come back.
match:
  error:
    contains: 'rror reloading router: exit status'
recovered:
  contains: router reloaded
explainedBy:
  - router-configuration-rejected
  - port-already-in-use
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
