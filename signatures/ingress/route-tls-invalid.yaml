format: 1
id: route-tls-invalid
title: The router rejects a route's TLS settings
severity: warning
explanation: The route's certificate, key or CA failed the router's validation, so the route is not served. Usually the key does not belong to the certificate, the chain is incomplete or the PEM text is damaged.
remedy: |
  Read the reason: `oc -n {{ route.metadata.namespace }} describe routes.route.openshift.io {{ route.metadata.name }}`
  Check the chain with `openssl verify -CAfile ca.crt tls.crt`, and replace the certificate and key together.
match:
  route:
    any:
      - object: { kind: Route }
        where: route.status.ingress.exists(i, i.conditions.exists(c, c.?reason.orValue('') == 'ExtendedValidationFailed'))
        quote: route.status.ingress.filter(i, i.conditions.exists(c, c.?reason.orValue('') == 'ExtendedValidationFailed'))[0].conditions[0].message
      - contains: ExtendedValidationFailed
source: openshift/router pkg/router/controller/extended_validator.go
examples:
  - name: the key is for another certificate
    expect: match
    objects:
      - kind: Route
        metadata: { name: web, namespace: shop }
        apiVersion: route.openshift.io/v1
        spec:
          host: web.example.com
        status:
          ingress:
            - routerName: default
              conditions:
                - type: Admitted
                  status: 'False'
                  reason: ExtendedValidationFailed
                  message: 'spec.tls.key: Invalid value: "redacted key data": tls: private key does not match public key'
  - name: the host is taken
    expect: no-match
    objects:
      - kind: Route
        metadata: { name: web, namespace: shop }
        apiVersion: route.openshift.io/v1
        spec:
          host: web.example.com
        status:
          ingress:
            - routerName: default
              conditions:
                - type: Admitted
                  status: 'False'
                  reason: HostAlreadyClaimed
                  message: route shop already exposes web.example.com and is older
