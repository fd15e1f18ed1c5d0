format: 1
id: unpack-job-left-from-earlier-install
title: An operator cannot be installed again, because its old unpack job still exists
severity: error
explanation: >-
  OLM sees only jobs that carry its label. It tries to create one that an earlier installation left behind, and fails each
  time.
remedy: |
  Find the job and the ConfigMap of the same name: `oc get job,configmap -A --field-selector metadata.name={{ error.job }}`
  Delete both so that OLM unpacks the bundle afresh, or update to a release that has the fix.
match:
  error:
    contains: [jobs.batch ", '" already exists']
    regex: jobs\.batch "(?<job>[0-9a-f]{63})" already exists
    where: error.minutes >= 5 || error.type != '' || error.pasted
defects: [{ id: OCPBUGS-31073 }]
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/bundle/bundle_unpacker.go
examples:
  - name: the unpack job
    expect: match
    paste: |
      bundle unpacking failed with an error: jobs.batch "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcde" already exists
  - name: an application's job
    expect: no-match
    paste: |
      jobs.batch "migrate" already exists
