format: 1
id: openid-client-rejected
title: The identity provider rejects the cluster's OAuth client
severity: error
mode: recurring
explanation: >-
  Users sign in at the provider, but the OAuth server cannot exchange their code for a token. The client secret has
  expired or was rotated, or the client id is wrong.
remedy: |
  Check the client and its secret's end date at the provider, against `oc get oauth cluster -o yaml`
  Store a current secret, with no trailing line break: `oc set data secret/NAME -n openshift-config --from-file=clientSecret=FILE`
match:
  error:
    oneOf:
      - 'AuthenticationError:'
      - Error getting access token
    regex: 'unauthorized_client|invalid_client|[Ii]nvalid client|[Cc]lient authentication failed|AADSTS70002(?:15|22)|client_id and/or client_secret passed are incorrect'
links:
  - https://github.com/MicrosoftDocs/azure-docs/issues/33356
source:
  - openshift/oauth-server pkg/oauth/external/handler.go
  - openshift/oauth-server pkg/server/errorpage/errorpage.go
keywords: [OIDC, Keycloak, Entra, An authentication error occurred]
examples:
  - name: the secret was rotated
    expect: match
    paste: |
      E0304 10:00:00.120000 1 errorpage.go:28] AuthenticationError: unauthorized_client
  - name: a user took too long to sign in
    expect: no-match
    paste: |
      E0304 10:00:00.120000 1 errorpage.go:28] AuthenticationError: State is invalid
