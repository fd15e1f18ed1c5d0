format: 1
id: extension-catalog-download-times-out
title: OLM v1 cannot read a catalog within its ten seconds
severity: error
confidence: possible
explanation: >-
  The operator controller downloads each catalog from catalogd in one request, which a large catalog on a busy node
  outlasts. A catalogd that is struggling gives the same error.
remedy: |
  Check that catalogd is healthy: `oc get pods -n openshift-catalogd`
  If so, use a smaller catalog, or update to a release that has the fix, which waits five minutes.
match:
  error:
    contains: [Client.Timeout, cache for catalog]
    regex: while reading body
defects: [{ id: OCPBUGS-92037 }]
source: openshift/operator-framework-operator-controller internal/operator-controller/controllers/clustercatalog_controller.go
examples:
  - name: the download is cut off
    expect: match
    paste: |
      error populating cache for catalog "openshift-redhat-operators": context deadline exceeded (Client.Timeout or context cancellation while reading body)
  - name: catalogd is not reached
    expect: no-match
    paste: |
      error populating cache for catalog "openshift-redhat-operators": error performing request: context deadline exceeded (Client.Timeout exceeded while awaiting headers)
