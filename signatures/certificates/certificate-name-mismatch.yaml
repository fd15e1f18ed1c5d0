format: 1
id: certificate-name-mismatch
title: The certificate served for {{ error.host }} does not list that name
severity: error
explanation: >-
  The name that the client dialled is not among the certificate's subject alternative names. The certificate was
  issued for other names, or DNS, a load balancer or a proxy sends the client to the wrong server.
remedy: |
  Read the names it does list: `openssl s_client -connect HOST:PORT -servername {{ error.host }} </dev/null | openssl x509 -noout -ext subjectAltName`
  If they belong to another service, correct the DNS record or load balancer. Otherwise issue the certificate again with {{ error.host }} in it.
match:
  error:
    any:
      - contains: 'x509: certificate is valid for'
        excludes:
          - localhost-recovery
          - failed calling webhook
          - failed to apply IDP
          - LDAP Result Code
          - could not validate route hostname
          - oidc authenticator
          - Unable to retrieve available updates
        regex: 'x509: certificate is valid for [^"]{1,4000}?, not (?<host>[\w.:-]*\w)'
      - contains: 'x509: certificate is not valid for any names'
        regex: 'but wanted to match (?<host>[\w.:-]*\w)'
      - contains: 'x509: cannot validate certificate for'
        regex: 'cannot validate certificate for (?<host>\S+) because it doesn'
explainedBy:
  - oauth-route-certificate-invalid
source: golang/go src/crypto/x509/verify.go
keywords: [SAN, hostname, IP SANs]
examples:
  - name: the API name reaches the router
    expect: match
    paste: |
      Get "https://api.demo.example.com:6443/version": x509: certificate is valid for *.apps.demo.example.com, router.example.com, not api.demo.example.com
    binds: { error.host: api.demo.example.com }
  - name: an obfuscated address is dialled
    expect: match
    paste: |
      x509: cannot validate certificate for x-ipv4-0000000007-x because it doesn't contain any IP SANs
    binds: { error.host: x-ipv4-0000000007-x }
  - name: the issuer is unknown
    expect: no-match
    paste: |
      Get "https://api.demo.example.com:6443/version": x509: certificate signed by unknown authority
