format: 1
id: identity-provider-not-applied
title: The identity provider {{ error.provider }} cannot be applied
severity: error
explanation: >-
  The authentication operator checks each provider before it configures the OAuth server, and this one fails. For
  OpenID it fetches the issuer's discovery document, so a wrong issuer, an untrusted CA or a missing proxy setting all
  stop it.
remedy: |
  Compare the end of the message with the provider's entry in `oc get oauth cluster -o yaml`
  For OpenID, test `curl --cacert CA ISSUER/.well-known/openid-configuration` from the cluster, and name the CA's ConfigMap in the provider's `ca`.
match:
  error:
    contains: failed to apply IDP
    regex: 'failed to apply IDP (?<provider>.{1,100}?) config:'
explains:
  - { kind: ClusterOperator, name: authentication }
source: openshift/cluster-authentication-operator pkg/controllers/configobservation/oauth/idp_conversions.go
examples:
  - name: the issuer is wrong
    expect: match
    paste: |
      OAuthServerConfigObservationDegraded: failed to apply IDP sso config: couldn't get https://sso.example.com/.well-known/openid-configuration: unexpected response status 404
    binds: { error.provider: sso }
  - name: the provider's Secret is wrong
    expect: no-match
    paste: |
      OAuthServerConfigObservationDegraded: error validating secret openshift-config/users: missing required key: "htpasswd"
