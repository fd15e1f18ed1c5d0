format: 1
id: router-fails-on-huge-timeout
title: HAProxy does not load, because a route's timeout is too large
severity: critical
explanation: >-
  The router clips timeouts to HAProxy's limit, but passes on one that is too large even to parse. That one annotation stops
  every reload.
remedy: |
  Find the value that the message quotes: `oc get routes.route.openshift.io -A -o yaml | grep haproxy.router.openshift.io/timeout`
  Set it to 24 days or less, or update to a release that has the fix.
match:
  error:
    contains: [/var/lib/haproxy/conf/haproxy.config, timer overflow in argument]
    regex: to 'timeout (?:server|tunnel)'
explains:
  - router-reload-fails
  - { kind: ClusterOperator, name: ingress }
defects: [{ id: OCPBUGS-6958 }]
source: [haproxy/haproxy src/proxy.c, openshift/router pkg/router/template/template_helper.go]
examples:
  - name: the server timeout
    expect: match
    paste: |
      [ALERT] (14) : config : parsing [/var/lib/haproxy/conf/haproxy.config:240] : timer overflow in argument '100000000000s' to 'timeout server' (maximum value is 2147483647 ms or ~24.8 days)
  - name: another HAProxy
    expect: no-match
    paste: |
      [ALERT] (14) : config : parsing [/etc/haproxy/haproxy.cfg:40] : timer overflow in argument '100d' to 'timeout server' (maximum value is 2147483647 ms or ~24.8 days)
