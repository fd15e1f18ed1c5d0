format: 1
id: service-account-tokens-rejected
title: The API server keeps rejecting expired or unverifiable service account tokens
severity: error
confidence: possible
explanation: >-
  A client holds on to a token that has expired, or that was signed with a key the API server no longer has. This
  follows a restore or a change of signing key, and also affects programs that never reread their token file.
remedy: |
  Find the clients: they log `Unauthorized`, and the audit log gives the source addresses of requests answered with 401.
  Restart only those pods, so that they get new tokens.
  If it comes back, check the node clocks and that every API server has the same `--service-account-key-file`.
match:
  error:
    contains: Unable to authenticate the request
    oneOf:
      - service account token has expired
      - error in cryptographic primitive
    # Most clusters have some stale client.
    where: "(error.minutes >= 10 && error.count >= 100) || (error.pasted && error.count >= 2)"
explainedBy:
  - clock-not-synchronised
source:
  - kubernetes/kubernetes pkg/serviceaccount/claims.go
  - kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/endpoints/filters/authentication.go
keywords: [Unauthorized, '401', invalid bearer token]
examples:
  - name: the signing key changed
    expect: match
    paste: |
      E0304 10:00:00.120000 1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, go-jose/go-jose: error in cryptographic primitive]"
      E0304 10:04:00.120000 1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, go-jose/go-jose: error in cryptographic primitive]"
  - name: a deleted pod makes its last calls
    expect: no-match
    paste: |
      E0304 10:00:00.120000 1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"
