format: 1
id: gcp-key-rejected
title: Google Cloud rejects a service account's key
severity: error
explanation: The key was deleted, disabled or has expired, or its service account is gone, so no access token can be had.
remedy: |
  Check that the key is still listed: `gcloud iam service-accounts keys list --iam-account ACCOUNT`
  Put a new key into the component's Secret. In mint or passthrough mode, update `gcp-credentials` in `kube-system`.
match:
  error:
    oneOf: [Invalid JWT Signature, 'Invalid grant: account not found']
    contains: invalid_grant
explains: [credentials-requests-failing]
links:
  - https://github.com/crossplane-contrib/provider-jet-gcp/issues/56
keywords: [GCP]
examples:
  - name: the key was deleted
    expect: match
    paste: 'oauth2: cannot fetch token: 400 Bad Request Response: {"error":"invalid_grant","error_description":"Invalid JWT Signature."}'
  - name: the clock is wrong
    expect: no-match
    paste: '{"error":"invalid_grant","error_description":"Invalid JWT: Token must be a short-lived token (60 minutes) and in a reasonable timeframe."}'
