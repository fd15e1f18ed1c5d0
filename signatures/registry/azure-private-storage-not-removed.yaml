format: 1
id: azure-private-storage-not-removed
title: The registry cannot be removed, because its private Azure storage refuses the operator
severity: error
explanation: >-
  With networkAccess set to Internal, Azure answers the deletion of the container with AuthorizationFailure. The operator
  stops there instead of deleting the account.
remedy: |
  Check the settings: `oc get configs.imageregistry.operator.openshift.io cluster -o jsonpath='{.spec.managementState} {.spec.storage.azure.networkAccess}'`
  If the registry and its images are really meant to go, update to a release that has the fix.
match:
  error:
    contains: ['Unable to delete storage container: ', AuthorizationFailure]
explains:
  - { kind: ClusterOperator, name: image-registry }
defects: [{ id: OCPBUGS-42732 }]
source: openshift/cluster-image-registry-operator pkg/storage/azure/azure.go
examples:
  - name: the deletion is refused
    expect: match
    paste: |
      Unable to delete storage container: DELETE https://demo.blob.core.windows.net/registry RESPONSE 403 ERROR CODE: AuthorizationFailure
  - name: the operator goes on
    expect: no-match
    paste: |
      Unable to delete storage container due to delete container permission missing, trying account deletion: AuthorizationFailure
