format: 1
id: admission-webhook-certificate-rejected
title: The API server rejects the certificate of the admission webhook {{ error.webhook }}
severity: error
explanation: >-
  The webhook's certificate has expired, lacks its Service's name, or was not signed by the `caBundle` in its
  configuration. Often the certificate was renewed and the pod or the bundle was not.
remedy: |
  Find its Service and `caBundle`: `oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml | grep -B12 'name: {{ error.webhook }}'`
  If the message says that the certificate has expired or lacks the name, read its dates and names in the webhook's Secret. Renew it if they are wrong; if they are right, restart the webhook's pods, which still serve the old one.
  If it says `unknown authority`, compare `caBundle` with the certificate's issuer, and check whatever injects the bundle, such as service-ca or cert-manager.
match:
  error:
    contains:
      - failed calling webhook
      - 'x509: c'
    excludes:
      - failing open
    regex: 'failed calling webhook "(?<webhook>[^"]+)"'
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 2 || error.type != '' || error.pasted
source:
  - kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/util/webhook/error.go
  - golang/go src/crypto/x509/verify.go
keywords: [caBundle, x509]
examples:
  - name: the bundle is stale
    expect: match
    paste: |
      Internal error occurred: failed calling webhook "validate.policy.example.com": failed to call webhook: Post "https://policy.guard.svc:443/validate?timeout=10s": tls: failed to verify certificate: x509: certificate signed by unknown authority
  - name: the webhook is slow
    expect: no-match
    paste: |
      Internal error occurred: failed calling webhook "validate.policy.example.com": failed to call webhook: Post "https://policy.guard.svc:443/validate?timeout=10s": context deadline exceeded
