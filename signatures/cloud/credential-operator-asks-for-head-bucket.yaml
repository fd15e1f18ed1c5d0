format: 1
id: credential-operator-asks-for-head-bucket
title: The cloud credential operator tests for s3:HeadBucket, a permission that AWS does not have
severity: error
confidence: confirmed
explanation: >-
  The action is in the list against which the root credentials are simulated. A policy that names its actions one by one
  cannot pass, so the credentials are marked insufficient.
remedy: |
  Check whether other actions are refused too: `oc logs deployment/cloud-credential-operator -n openshift-cloud-credential-operator -c cloud-credential-operator | grep 'Action not allowed'`
  Use a release that has the fix, or set credentialsMode explicitly, which skips the simulation.
match:
  error:
    contains: [Action not allowed with tested creds, 's3:HeadBucket']
explains:
  - cloud-root-credentials-insufficient
  - credentials-requests-failing
defects: [{ id: OCPBUGS-31678 }]
source: openshift/cloud-credential-operator pkg/aws/utils.go
examples:
  - name: the unknown action
    expect: match
    paste: |
      level=warning msg="Action not allowed with tested creds" action="s3:HeadBucket" controller=secretannotator
  - name: a real action
    expect: no-match
    paste: |
      level=warning msg="Action not allowed with tested creds" action="iam:CreateUser" controller=secretannotator
