format: 1
id: azure-account-key-not-enough
title: The registry operator refuses Azure storage that is reached with an account key
severity: error
explanation: >-
  The operator validates service principal settings whenever it makes an Azure client, although a storage account key needs
  none of them.
remedy: |
  Check that the storage is one with its own key: `oc get secret image-registry-private-configuration-user -n openshift-image-registry`
  Update to a release that has the fix.
match:
  error:
    contains: ['client misconfigured, missing ', '''TenantID'', ''ClientID''']
explains:
  - { kind: ClusterOperator, name: image-registry }
defects: [{ id: OCPBUGS-42514 }]
source: openshift/cluster-image-registry-operator pkg/storage/azure/azureclient/azureclient.go
examples:
  - name: the settings are demanded
    expect: match
    paste: |
      Unable to apply resources: unable to sync storage configuration: client misconfigured, missing 'TenantID', 'ClientID', 'ClientSecret', 'FederatedTokenFile', 'Creds', 'SubscriptionID' option(s)
  - name: the cloud is unknown
    expect: no-match
    paste: |
      client misconfigured, missing 'Environment.TokenAudience' option(s)
