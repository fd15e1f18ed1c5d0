format: 1
id: azure-federated-identity-missing
title: An Azure identity does not trust the service account that uses it
severity: error
explanation: None of the identity's federated credentials matches the token's issuer, subject and audience. The comparison is exact, down to case and a trailing slash.
remedy: |
  Compare with the values in the message: `az identity federated-credential list --identity-name NAME --resource-group GROUP`
  Add or correct the credential, and allow a few minutes for it to take effect.
match:
  error:
    contains: No matching federated identity record found
links:
  - https://github.com/Azure/azure-workload-identity/issues/340
keywords: [workload identity, Entra]
examples:
  - name: the subject is unknown
    expect: match
    paste: "AADSTS700213: No matching federated identity record found for presented assertion subject 'system:serviceaccount:shop:web'."
  - name: a secret is meant
    expect: no-match
    paste: 'AADSTS7000215: Invalid client secret provided.'
