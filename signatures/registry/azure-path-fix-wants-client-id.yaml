format: 1
id: azure-path-fix-wants-client-id
title: The registry's Azure migration job demands a client id that an account key does not need
severity: error
confidence: confirmed
explanation: >-
  With storage that you provide through an account key, the azure-path-fix job still insists on service principal settings.
  It fails, and the degraded operator holds up the update.
remedy: |
  Check that it is this job: `oc get jobs -n openshift-image-registry`
  Update to a release that has the fix.
match:
  error:
    oneOf: [AZURE_CLIENT_ID is required for authentication, AZURE_TENANT_ID is required for authentication]
explains:
  - { kind: ClusterOperator, name: image-registry }
defects: [{ id: OCPBUGS-32328 }]
source: openshift/cluster-image-registry-operator cmd/move-blobs/main.go
examples:
  - name: the job fails
    expect: match
    paste: |
      AzurePathFixControllerDegraded: Migration failed: AZURE_CLIENT_ID is required for authentication
  - name: there is no credential at all
    expect: no-match
    paste: |
      Migration failed: One of AZURE_CLIENT_SECRET or AZURE_FEDERATED_TOKEN_FILE or AZURE_ACCOUNTKEY is required for authentication
