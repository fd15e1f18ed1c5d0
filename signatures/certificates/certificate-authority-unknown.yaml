format: 1
id: certificate-authority-unknown
title: "The certificate of {{ error.?host.orValue('') != '' ? error.host : 'a server' }} is signed by an authority that the client does not trust"
severity: error
explanation: >-
  The client's CA bundle lacks the issuer of the certificate it was shown. Usual causes are a private CA that was
  never added, a missing intermediate, a proxy that re-signs TLS, or a kubeconfig that predates a change of CA.
remedy: |
  See who signed it, from where the client runs: `curl -kvI https://{{ error.host }}/`
  If that is a private CA or a proxy, serve the whole chain and add the CA to the client's bundle. For OpenShift components that is the ConfigMap in the Proxy's `trustedCA`, or `additionalTrustBundle` before an install.
  If a custom serving certificate was added for an API name, nodes and kubeconfigs that trust only the cluster's own CA reject it. Keep the name that nodes use out of the named certificates.
  If the cluster's CA was rotated, restart the client or give it a current kubeconfig.
match:
  error:
    contains: 'x509: certificate signed by unknown authority'
    excludes:
      - TLS handshake error from
      - https://localhost:6443/
      - Status for clusteroperator/
      - Unable to authenticate the request
      - failed calling webhook
      - failed to apply IDP
      - LDAP Result Code
      - could not validate route hostname
      - oidc authenticator
      - Unable to retrieve available updates
      - pinging container registry
      - ailed to pull image
    regex: 'https://(?<host>[^/"\s?]+)|x509: certificate signed'
explainedBy:
  - oauth-route-certificate-invalid
  - proxy-configuration-invalid
source: golang/go src/crypto/x509/verify.go
keywords: [trust bundle, additionalTrustBundle, self-signed]
examples:
  - name: a route has a private CA
    expect: match
    paste: |
      Get "https://console.apps.example.com/health": tls: failed to verify certificate: x509: certificate signed by unknown authority
    binds: { error.host: console.apps.example.com }
  - name: the error names no address
    expect: match
    paste: |
      Unable to connect to the server: x509: certificate signed by unknown authority
  - name: a static pod's sidecar starts before its API server has the recovery certificate
    expect: no-match
    paste: |
      failed to list *v1.Secret: Get "https://localhost:6443/api/v1/secrets": tls: failed to verify certificate: x509: certificate signed by unknown authority
  - name: a server turns away one client
    expect: no-match
    paste: |
      2025/03/04 10:00:00 http: TLS handshake error from 192.0.2.7:49970: tls: failed to verify certificate: x509: certificate signed by unknown authority
