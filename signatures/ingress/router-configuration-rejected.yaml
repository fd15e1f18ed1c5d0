format: 1
id: router-configuration-rejected
title: HAProxy in the router rejects its configuration
severity: error
mode: recurring
explanation: >-
  The router writes a new configuration for each change to routes or endpoints, and HAProxy cannot parse this one. A
  route's certificate or annotation, or a custom template, is usually at fault. No later change to any route takes effect.
remedy: |
  Read the line that it names: `oc -n openshift-ingress exec {{ error.pod.startsWith('router-') ? error.pod : 'deploy/router-default' }} -c router -- sed -n {{ error.line }}p /var/lib/haproxy/conf/haproxy.config`
  If the message names a file `NAMESPACE:ROUTE.pem`, replace that route's certificate chain. Otherwise correct the route or setting behind the line.
  Do not restart the routers until then: they would not come back.
match:
  error:
    contains: ['parsing [/var/lib/haproxy/conf/haproxy.config:', '[ALERT]']
    regex: '\[ALERT\][^\n]*?parsing \[\S+:(?<line>\d+)\]'
recovered:
  contains: router reloaded
links:
  - https://github.com/openshift/origin/pull/22906
source: openshift/router pkg/router/template/router.go
examples:
  - name: a line cannot be parsed
    expect: match
    logs:
      openshift-ingress/router-default-5d9f-x2x7k/router: |
        E0304 10:00:00.000000       1 limiter.go:165] error reloading router: exit status 1
        [ALERT] (31) : config : parsing [/var/lib/haproxy/conf/haproxy.config:212] : timer overflow in argument '9999d' to 'timeout server'
    binds: { error.line: '212' }
  - name: a line is only warned about
    expect: no-match
    paste: |
      [WARNING] (31) : parsing [/var/lib/haproxy/conf/haproxy.config:203] : backend 'be_tcp:shop:db' : 'option tcplog' directive is ignored in backends.
