format: 1
id: oidc-token-claims-mismatch
title: OIDC tokens lack the audience or claims that the API server expects
severity: error
explanation: >-
  The tokens are genuine, but they were issued for another client, or lack the claim that is mapped to the user name
  or groups.
remedy: |
  Decode a token's payload locally and compare `aud` and its claims with the cluster's settings: `oc get authentication.config cluster -o yaml`
  Add the audience or the claim mapper at the provider, or correct the cluster's audiences and claim mappings.
match:
  error:
    contains: Unable to authenticate the request
    oneOf:
      - 'oidc: expected audience'
      - 'oidc: parse username claims'
      - 'oidc: required claim'
      - 'oidc: email not verified'
      - 'oidc: parse groups claim'
      - 'oidc: error evaluating claim validation expression'
      - 'oidc: error evaluating user info validation rule'
      - 'oidc: error evaluating username claim expression'
      - 'oidc: error evaluating group claim expression'
      - 'oidc: error evaluating uid claim expression'
source: kubernetes/kubernetes staging/src/k8s.io/apiserver/plugin/pkg/authenticator/token/oidc/oidc.go
examples:
  - name: the token is for another client
    expect: match
    paste: |
      E0304 10:00:00.120000 1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, oidc: verify token: oidc: expected audience \"cluster\" got [\"account\"]]"
  - name: one token has expired
    expect: no-match
    paste: |
      E0304 10:00:00.120000 1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, oidc: verify token: oidc: token is expired]"
  - name: a claim rule written in CEL
    expect: match
    paste: 'E0304 10:00:00.120000 1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, oidc: error evaluating claim validation expression: validation expression ''claims.hd == "example.com"'' failed: wrong domain]"'
