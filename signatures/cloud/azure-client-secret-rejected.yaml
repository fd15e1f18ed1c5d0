format: 1
id: azure-client-secret-rejected
title: Azure rejects the cluster's client secret
severity: critical
explanation: The service principal's secret has expired or is wrong. Machines, disks, load balancers and DNS can no longer be changed.
remedy: |
  See when it ends: `az ad app credential list --id CLIENT_ID`
  Add a secret with `az ad app credential reset --id CLIENT_ID --append`, and store it as `azure_client_secret` in the Secret `azure-credentials` in `kube-system`.
  On ARO use `az aro update --refresh-credentials`, and on AKS `az aks update-credentials`.
match:
  error:
    oneOf: [AADSTS7000222, AADSTS7000215]
    excludes: ['AuthenticationError:', Error getting access token]
explains: [credentials-requests-failing]
links:
  - https://github.com/microsoft/openshift-container-platform/issues/193
keywords: [Entra, invalid_client]
examples:
  - name: the secret has expired
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: "demo-worker-a-x7k2p: reconciler failed to Create machine: AADSTS7000222: The provided client secret keys for app 'example' are expired."
  - name: a federated identity is meant
    expect: no-match
    paste: 'AADSTS700213: No matching federated identity record found for presented assertion subject'
