format: 1
id: hosted-certificate-name-conflict
title: A named certificate of the hosted API server has a name that its own certificate needs
severity: error
explanation: >-
  The HyperShift operator refuses a custom serving certificate whose names or addresses overlap those of the internal one,
  because nodes would be shown a certificate that they do not trust.
remedy: |
  List the custom certificate's names: `openssl x509 -noout -ext subjectAltName -in FILE`
  Issue it for a DNS name of its own, such as one set in spec.kubeAPIServerDNSName. A wildcard that covers the API endpoint conflicts too.
match:
  error:
    contains: found in KAS SANs
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/validations/ocpapiserver.go
examples:
  - name: a name conflicts
    expect: match
    paste: |
      conflicting entries with KAS SANs: Invalid value: ["api.demo.example.com"]: conflicting DNS names found in KAS SANs. Configuration is invalid
  - name: the configuration passes
    expect: no-match
    paste: |
      Configuration passes validation
