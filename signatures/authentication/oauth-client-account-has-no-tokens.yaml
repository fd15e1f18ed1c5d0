format: 1
id: oauth-client-account-has-no-tokens
title: Logins through the service account {{ error.account }} fail, because it has no token secret
severity: error
explanation: >-
  To act as an OAuth client, as behind oauth-proxy, a service account had to have a token secret. From 4.15 none is made
  when the internal image registry is off.
remedy: |
  Check whether the registry is off: `oc get configs.imageregistry.operator.openshift.io cluster -o jsonpath='{.spec.managementState}'`
  Update to a release that has the fix, or create a secret of type kubernetes.io/service-account-token for that account.
match:
  error:
    contains: [' has no tokens', 'system:serviceaccount:']
    regex: system:serviceaccount:[\w-]+:(?<account>[\w.-]+) has no tokens
defects: [{ id: OCPBUGS-33210 }]
source: openshift/library-go pkg/oauth/oauthserviceaccountclient/oauthclientregistry.go
examples:
  - name: there is no secret
    expect: match
    paste: |
      E0304 10:00:00.000000       1 access.go:177] osin: error=server_error, internal_error=system:serviceaccount:shop:proxy has no tokens
  - name: there is no redirect address
    expect: no-match
    paste: |
      system:serviceaccount:shop:proxy has no redirectURIs; set serviceaccounts.openshift.io/oauth-redirecturi.<some-value>=<redirect>
