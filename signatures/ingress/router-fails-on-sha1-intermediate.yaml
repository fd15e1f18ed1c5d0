format: 1
id: router-fails-on-sha1-intermediate
title: HAProxy does not load, because a certificate chain has an intermediate signed with SHA-1
severity: critical
explanation: >-
  From 4.16 OpenSSL refuses SHA-1 signatures. Affected routers check only a route's own certificate, so one weak
  intermediate stops every reload and every new router pod.
remedy: |
  The file in the message is named after the route's namespace and name. Read its chain: `oc get routes.route.openshift.io {{ error.route }} -n {{ error.project }} -o jsonpath='{.spec.tls.caCertificate}' | openssl x509 -noout -text`
  Replace the chain with one signed with SHA-256. Releases with the fix reject that route alone.
match:
  error:
    contains: [unable to load chain certificate into SSL Context, /var/lib/haproxy/router/certs/, ca md too weak]
    regex: /router/certs/(?:(?<project>[\w-]+):(?<route>[\w.-]+)\.pem)?
explains:
  - router-reload-fails
  - { kind: ClusterOperator, name: ingress }
defects: [{ id: OCPBUGS-45290 }]
source: [haproxy/haproxy src/ssl_sock.c, openshift/router pkg/router/routeapihelpers/validation.go]
examples:
  - name: a weak intermediate
    expect: match
    paste: |
      [ALERT] (14) : config : parsing [/var/lib/haproxy/conf/haproxy.config:131] : 'bind unix@/var/lib/haproxy/run/haproxy-sni.sock' : 'crt-list' : unable to load chain certificate into SSL Context '/var/lib/haproxy/router/certs/shop:web.pem': ca md too weak.
  - name: a short key
    expect: no-match
    paste: |
      unable to load chain certificate into SSL Context '/var/lib/haproxy/router/certs/shop:web.pem': ca key too small.
