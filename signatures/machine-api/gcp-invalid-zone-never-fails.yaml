format: 1
id: gcp-invalid-zone-never-fails
title: A GCP machine names a zone that does not exist, and can neither fail nor be deleted
severity: error
explanation: >-
  GCP now answers an unknown zone with status 400 instead of 404. Affected releases take that for a passing error and retry
  for ever.
remedy: |
  Check the zone in the MachineSet against `gcloud compute zones list`, and correct it.
  Update to a release that has the fix, so that the stuck Machine fails and can be deleted.
match:
  error:
    contains: [unable to verify project/zone exists, Error 400]
defects: [{ id: OCPBUGS-43531 }]
source: openshift/machine-api-provider-gcp pkg/cloud/gcp/actuators/machine/reconciler.go
examples:
  - name: the zone is unknown
    expect: match
    paste: |
      unable to verify project/zone exists: demo/us-east1-x; err: googleapi: Error 400: Invalid value for field 'zone': 'us-east1-x'. Unknown zone., invalid
  - name: the API is unwell
    expect: no-match
    paste: |
      unable to verify project/zone exists: demo/us-east1-b; err: googleapi: Error 503: Internal error
