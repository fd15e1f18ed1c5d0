format: 1
id: credential-operator-lists-all-secrets
title: The cloud credential operator exits, because listing every secret takes too long
severity: error
confidence: possible
explanation: >-
  At start the operator asks for all of the cluster's secrets in one request. With very many secrets the API server times
  out. An API server that is slow for other reasons does the same.
remedy: |
  Count the secrets: `oc get --raw /metrics | grep '^apiserver_storage_objects.*"secrets"'`
  If there are tens of thousands, find what creates them, and update to a release that has the fix, which lists in pages.
match:
  error:
    log: { namespace: openshift-cloud-credential-operator }
    contains: [level=fatal, msg="failed to list secrets"]
    regex: time allotted|[Tt]imeout|deadline exceeded|stream error
explains:
  - { kind: ClusterOperator, name: cloud-credential }
defects: [{ id: OCPBUGS-39531 }]
source: openshift/cloud-credential-operator pkg/cmd/operator/cmd.go
examples:
  - name: the list times out
    expect: match
    paste: |
      time="2025-03-04T10:00:00Z" level=fatal msg="failed to list secrets" error="the server was unable to return a response in the time allotted, but may still be processing the request (get secrets)"
  - name: the API server is down
    expect: no-match
    paste: |
      time="2025-03-04T10:00:00Z" level=fatal msg="failed to list secrets" error="dial tcp 172.30.0.1:443: connect: connection refused"
