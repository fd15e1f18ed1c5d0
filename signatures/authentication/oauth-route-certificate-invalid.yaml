format: 1
id: oauth-route-certificate-invalid
title: The ingress certificate is not valid for the OAuth route
severity: error
explanation: >-
  The authentication operator verifies the router's default certificate against the OAuth host name. A custom one
  fails when it has expired, lacks the `*.apps` wildcard, or comes without its intermediates.
remedy: |
  Find the Secret: `oc get ingresscontroller default -n openshift-ingress-operator -o jsonpath='{.spec.defaultCertificate.name}'`
  Update it in `openshift-ingress` with a current wildcard certificate followed by its chain, and add a private root CA to the cluster proxy's `trustedCA`.
match:
  error:
    oneOf:
      - certificate could not validate route hostname
      - no server certificates found
      - certificates could not be parsed
    regex: 'router-certs|RouterCerts'
explains:
  - { kind: ClusterOperator, name: [authentication, console] }
explainedBy:
  - certificate-expired
source: openshift/cluster-authentication-operator pkg/controllers/routercerts/controller.go
examples:
  - name: the wildcard is for another domain
    expect: match
    paste: |
      RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.demo.example.com] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.demo.example.com: x509: certificate is valid for *.example.com, not oauth-openshift.apps.demo.example.com
  - name: the Secret is not there yet
    expect: no-match
    paste: |
      RouterCertsDegraded: secret/v4-0-config-system-router-certs -n openshift-authentication: could not be retrieved: secret "v4-0-config-system-router-certs" not found
