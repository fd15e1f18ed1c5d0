format: 1
id: certificate-without-alternative-names
title: A certificate has only a Common Name, which Go clients no longer accept
severity: error
explanation: >-
  Go stopped matching host names against the Common Name. An old certificate without subject alternative names
  therefore fails once its client is updated.
remedy: |
  Confirm that the extension is missing: `openssl x509 -noout -ext subjectAltName -in CERTIFICATE`
  Issue the server's certificate again with its host name as a subject alternative name.
match:
  error:
    contains: 'x509: certificate relies on legacy Common Name field'
    excludes:
      - pinging container registry
      - ailed to pull image
source: golang/go src/crypto/x509/verify.go
examples:
  - name: no alternative names
    expect: match
    paste: |
      Get "https://sso.example.com/": x509: certificate relies on legacy Common Name field, use SANs instead
  - name: other alternative names
    expect: no-match
    paste: |
      Get "https://sso.example.com/": x509: certificate is valid for id.example.com, not sso.example.com
