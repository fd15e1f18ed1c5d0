format: 1
id: oidc-issuer-unusable
title: The API server cannot initialise its external OIDC provider
severity: error
mode: recurring
explanation: >-
  The API server could not load the issuer's discovery document, so it rejects all tokens from that provider. The
  issuer is unreachable or untrusted, or its URL differs from the one it announces, even by a trailing slash.
remedy: |
  From the control plane's network, run `curl ISSUER/.well-known/openid-configuration` and compare its `issuer` with the configured URL.
  Correct the URL or the CA bundle in the cluster's authentication settings, using a certificate-based kubeconfig.
match:
  error:
    contains: 'oidc authenticator: initializing plugin'
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 5 || error.type != '' || error.pasted
source: kubernetes/kubernetes staging/src/k8s.io/apiserver/plugin/pkg/authenticator/token/oidc/oidc.go
keywords: [authenticator not initialized]
examples:
  - name: the issuer differs by a slash
    expect: match
    paste: |
      E0304 10:00:00.120000 1 oidc.go:335] oidc authenticator: initializing plugin: oidc: issuer did not match the issuer returned by provider, expected "https://sso.example.com/" got "https://sso.example.com"
  - name: one token has expired
    expect: no-match
    paste: |
      E0304 10:00:00.120000 1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, oidc: verify token: oidc: token is expired]"
