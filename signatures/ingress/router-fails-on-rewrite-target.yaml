format: 1
id: router-fails-on-rewrite-target
title: HAProxy does not load, because a route's path rewrite has a space or a special character
severity: critical
confidence: possible
explanation: >-
  Affected routers write the rewrite-target annotation into the configuration unquoted, so a space or # in it breaks the
  rule and stops every reload. The same characters in spec.path of such a route do so too.
remedy: |
  List the routes that rewrite, and check both fields: `oc get routes.route.openshift.io -A -o yaml | grep -E 'rewrite-target|  path:'`
  Remove or percent-encode the character. Releases with the fix quote the annotation.
match:
  error:
    contains: [/var/lib/haproxy/conf/haproxy.config, replace-path, expects exactly 2 arguments]
explains:
  - router-reload-fails
  - { kind: ClusterOperator, name: ingress }
defects: [{ id: OCPBUGS-22739 }]
source: [haproxy/haproxy src/http_act.c, openshift/router images/router/haproxy/conf/haproxy-config.template]
examples:
  - name: the rule is broken
    expect: match
    paste: |
      [ALERT] (14) : config : parsing [/var/lib/haproxy/conf/haproxy.config:251] : error detected in backend 'be_http:shop:web' while parsing 'http-request replace-path' rule : expects exactly 2 arguments <match-regex> and <replace-format>.
  - name: a header rule
    expect: no-match
    paste: |
      [ALERT] (14) : config : parsing [/var/lib/haproxy/conf/haproxy.config:251] : error detected while parsing 'http-request set-header' rule : expects exactly 2 arguments.
