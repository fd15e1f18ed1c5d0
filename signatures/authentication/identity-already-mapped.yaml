format: 1
id: identity-already-mapped
title: A login fails, because the user name already belongs to another identity
severity: warning
explanation: >-
  With `mappingMethod: claim`, a user can have only one identity. This appears when a provider was renamed or
  replaced, or when two providers give the same user name.
remedy: |
  See the existing mapping: `oc get user {{ error.user }} -o yaml` and `oc get identity`
  If both identities are the same person, set `mappingMethod: add` on the new provider. If they are not, that would hand one person the other's rights.
match:
  error:
    contains:
      - cannot be claimed by identity
      - because it is already mapped to
    regex: '(?:user "(?<user>[^"]+)" )?cannot be claimed'
source: openshift/oauth-server pkg/userregistry/identitymapper/strategy_claim.go
keywords: [Could not create user]
examples:
  - name: the provider was renamed
    expect: match
    paste: |
      E0304 10:00:00.120000 1 errorpage.go:28] AuthenticationError: user "dev" cannot be claimed by identity "sso:1234" because it is already mapped to [corp:dev]
  - name: no mapping exists
    expect: no-match
    paste: |
      E0304 10:00:00.120000 1 errorpage.go:28] AuthenticationError: lookup of user for "sso:1234" failed: useridentitymapping.user.openshift.io "sso:1234" not found
