format: 1
id: oauth-panics-on-space-in-callback-path
title: The OAuth server panics, because a redirecting identity provider has a space in its name
severity: critical
confidence: confirmed
explanation: >-
  An OpenID, GitHub, GitLab or Google provider gets a callback path made from its name. Go 1.22 reads the part before a
  space as an HTTP method and panics, so nobody can log in.
remedy: |
  With a certificate kubeconfig, list the names: `oc get oauth.config.openshift.io cluster -o jsonpath='{.spec.identityProviders[*].name}'`
  Update to a release that has the fix. Renaming the provider also stops the panic, but changes its redirect address, and its existing identities then no longer match their users.
match:
  error:
    contains: ['at offset 0: invalid method', parsing "/oauth2callback/]
explains:
  - { kind: ClusterOperator, name: authentication }
  - { kind: ClusterOperator, name: console }
defects: [{ id: OCPBUGS-44099 }]
source: [openshift/oauth-server pkg/oauthserver/auth.go, golang/go src/net/http/pattern.go]
examples:
  - name: the callback path
    expect: match
    paste: |
      panic: parsing "/oauth2callback/Company SSO": at offset 0: invalid method "/oauth2callback/Company"
  - name: another server's path
    expect: no-match
    paste: |
      panic: parsing "/not ready": at offset 0: invalid method "/not"
