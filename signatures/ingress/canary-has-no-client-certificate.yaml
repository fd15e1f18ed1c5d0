format: 1
id: canary-has-no-client-certificate
title: The ingress canary fails, because the default router requires client certificates
severity: error
explanation: >-
  The operator's probe presents no certificate, so mutual TLS on the default IngressController degrades it although the
  router works.
remedy: |
  Check the policy: `oc get ingresscontrollers.operator.openshift.io default -n openshift-ingress-operator -o jsonpath='{.spec.clientTLS}'`
  Serve the routes that need mutual TLS from an IngressController of their own, or update to a release that has the fix.
match:
  error:
    contains: [error sending canary HTTP request, 'tls: certificate required']
explains:
  - ingress-canary-unreachable
  - { kind: ClusterOperator, name: ingress }
defects: [{ id: OCPBUGS-9037 }]
source: openshift/cluster-ingress-operator pkg/operator/controller/canary/http.go
examples:
  - name: the router wants a certificate
    expect: match
    paste: |
      error sending canary HTTP request to "canary-openshift-ingress-canary.apps.example.com": Get "https://canary-openshift-ingress-canary.apps.example.com": remote error: tls: certificate required
  - name: nothing listens
    expect: no-match
    paste: |
      error sending canary HTTP request to "canary-openshift-ingress-canary.apps.example.com": dial tcp 192.0.2.5:443: connect: connection refused
