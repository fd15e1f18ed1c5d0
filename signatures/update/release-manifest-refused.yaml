format: 1
id: release-manifest-refused
title: The cluster version operator cannot apply the {{ error.resource }} {{ error.item }}
severity: error
explanation: >-
  The API server refuses a manifest from the release as invalid or forbidden, so the update cannot go past it. The
  live object was usually edited by hand, or an admission policy covers it.
remedy: |
  Read the API server's own reason: `oc logs -n openshift-cluster-version deploy/cluster-version-operator | grep 'error running apply'`
  Undo the change to that object, or exempt it from the policy.
match:
  error:
    contains: Could not update
    oneOf:
      - the object is invalid, possibly due to local cluster configuration
      - the server has forbidden updates to this resource
    regex: 'Could not update (?<resource>\w+) "(?<item>[^"]+)" \(\d+ of \d+\): the (?:object is invalid|server has forbidden)'
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 5 || error.type != '' || error.pasted
explainedBy:
  - admission-policy-denies-request
  - immutable-field-changed
source: openshift/cluster-version-operator pkg/payload/task.go
keywords: [UpdatePayloadResourceInvalid, UpdatePayloadResourceForbidden]
examples:
  - name: a Deployment was edited
    expect: match
    paste: |
      Could not update deployment "openshift-dns-operator/dns-operator" (612 of 873): the object is invalid, possibly due to local cluster configuration
    binds: { error.resource: deployment }
  - name: the API server is restarting
    expect: no-match
    paste: |
      Could not update deployment "openshift-dns-operator/dns-operator" (612 of 873): the server is down or not responding
