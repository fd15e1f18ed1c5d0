format: 1
id: gcp-permission-test-refused
title: GCP calls one of the tested permissions invalid, which fails the whole credentials check
severity: error
explanation: >-
  In passthrough mode the operator tests its permissions against the project. GCP sometimes refuses one that it had itself
  listed as testable, and the operator degrades although nothing is missing.
remedy: |
  See which requests fail: `oc get credentialsrequests.cloudcredential.openshift.io -n openshift-cloud-credential-operator -o yaml`
  Update to a release that has the fix. Granting more roles does not help.
match:
  error:
    contains: [error testing permissions, is not valid for this resource]
explains:
  - credentials-requests-failing
  - { kind: ClusterOperator, name: cloud-credential }
defects: [{ id: OCPBUGS-36140 }]
source: openshift/cloud-credential-operator pkg/operator/utils/gcp/utils.go
examples:
  - name: a permission is refused
    expect: match
    paste: |
      error testing permissions: googleapi: Error 400: Permission advisorynotifications.notifications.list is not valid for this resource., badRequest
  - name: the API is off
    expect: no-match
    paste: |
      error testing permissions: googleapi: Error 403: Cloud Resource Manager API has not been used in project 1 before or it is disabled
