format: 1
id: console-needs-cloud-token
title: The console operator fails, because the pull secret has no entry for cloud.openshift.com
severity: error
explanation: >-
  To configure telemetry the operator reads that entry, which disconnected clusters and those that opted out do not have.
  Affected releases treat its absence as an error.
remedy: |
  Check whether the telemeter client still runs, since only then is the entry read: `oc get deployment telemeter-client -n openshift-monitoring`
  Update to a release that has the fix. There is no need to add the entry.
match:
  error:
    contains: failed to parse 'cloud.openshift.com' field from pull-secret
explains:
  - { kind: ClusterOperator, name: console }
defects: [{ id: OCPBUGS-87348 }]
source: openshift/console-operator pkg/console/telemetry/telemetry.go
examples:
  - name: the entry is missing
    expect: match
    paste: |
      ConfigMapSyncDegraded: failed to parse 'cloud.openshift.com' field from pull-secret
  - name: the secret is missing
    expect: no-match
    paste: |
      ConfigMapSyncDegraded: secret "pull-secret" not found
