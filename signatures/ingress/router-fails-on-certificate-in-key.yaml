format: 1
id: router-fails-on-certificate-in-key
title: HAProxy does not load, because a route's first certificate does not belong to its key
severity: critical
confidence: possible
explanation: >-
  When spec.tls.key also holds certificates, the router can write them ahead of the route's own. HAProxy then refuses the
  file, and no route change takes effect.
remedy: |
  The file in the message is named after the route's namespace and name. List what its key field holds: `oc get routes.route.openshift.io {{ error.route }} -n {{ error.project }} -o jsonpath='{.spec.tls.key}' | grep BEGIN`
  Leave only the private key there, and put the route's own certificate first in spec.tls.certificate. Releases with the fix reject that route alone.
match:
  error:
    contains: /var/lib/haproxy/router/certs/
    oneOf: [inconsistencies between private key and certificate, key values mismatch]
    regex: /router/certs/(?:(?<project>[\w-]+):(?<route>[\w.-]+)\.pem)?
explains:
  - router-reload-fails
  - { kind: ClusterOperator, name: ingress }
defects: [{ id: OCPBUGS-49769 }]
source: [haproxy/haproxy src/ssl_ckch.c, openshift/router pkg/router/routeapihelpers/validation.go]
examples:
  - name: the pair does not fit
    expect: match
    paste: |
      [ALERT] (14) : config : 'crt-list' : inconsistencies between private key and certificate loaded '/var/lib/haproxy/router/certs/shop:web.pem'.
  - name: another HAProxy
    expect: no-match
    paste: |
      [ALERT] (14) : config : inconsistencies between private key and certificate loaded '/etc/haproxy/site.pem'.
