format: 1
id: gcp-machines-may-not-use-image
title: The Machine API lacks the GCP permission {{ error.permission }} for its boot image
severity: error
explanation: >-
  Affected releases do not request the image permissions that the machine controller needs. An image in another project
  needs a grant in that project on any release.
remedy: |
  See what is requested: `oc get credentialsrequests.cloudcredential.openshift.io openshift-machine-api-gcp -n openshift-cloud-credential-operator -o yaml`
  Grant the permission to the Machine API's service account in the image's project. With manual credentials, renew them with ccoctl after updating to a release that has the fix.
match:
  error:
    contains: Required 'compute.images.
    oneOf: [error launching instance, error fetching disk information]
    regex: Required '(?<permission>compute\.images\.(?:useReadOnly|get|getFromFamily))' permission
confirm:
  - check: the release does not request that permission
    match:
      request:
        object: { kind: CredentialsRequest, name: openshift-machine-api-gcp }
        where: '!(error.permission in request.spec.providerSpec.permissions)'
        quote: request.metadata.name
defects: [{ id: OCPBUGS-55083 }, { id: OCPBUGS-51373 }]
source:
  - openshift/machine-api-provider-gcp pkg/cloud/gcp/actuators/machine/reconciler.go
  - openshift/machine-api-operator install/0000_30_machine-api-operator_00_credentials-request.yaml
examples:
  - name: the image may not be used
    expect: match
    paste: |
      error launching instance: googleapi: Error 403: Required 'compute.images.useReadOnly' permission for 'projects/demo/global/images/rhcos', forbidden
  - name: a subnet may not be used
    expect: no-match
    paste: |
      error launching instance: googleapi: Error 403: Required 'compute.subnetworks.use' permission for 'projects/demo/regions/us-east1/subnetworks/workers', forbidden
