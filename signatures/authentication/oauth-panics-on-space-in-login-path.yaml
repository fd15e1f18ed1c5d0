format: 1
id: oauth-panics-on-space-in-login-path
title: The OAuth server panics, because a password identity provider has a space in its name
severity: critical
confidence: confirmed
explanation: >-
  With several password providers, kubeadmin included, each gets a login path made from its name. Go 1.22 reads the part
  before a space as an HTTP method and panics, so nobody can log in.
remedy: |
  With a certificate kubeconfig, list the names: `oc get oauth.config.openshift.io cluster -o jsonpath='{.spec.identityProviders[*].name}'`
  Update to a release that has the fix. Renaming the provider also stops the panic, but its existing identities then no longer match their users.
match:
  error:
    contains: ['at offset 0: invalid method', parsing "/login/]
explains:
  - { kind: ClusterOperator, name: authentication }
  - { kind: ClusterOperator, name: console }
defects: [{ id: OCPBUGS-43587 }]
source: [openshift/oauth-server pkg/oauthserver/auth.go, golang/go src/net/http/pattern.go]
examples:
  - name: the login path
    expect: match
    paste: |
      panic: parsing "/login/Corporate LDAP": at offset 0: invalid method "/login/Corporate"
  - name: another server's path
    expect: no-match
    paste: |
      panic: parsing "/debug/pprof/trace ": at offset 0: invalid method "/debug/pprof/trace"
