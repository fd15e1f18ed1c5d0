format: 1
id: cluster-version-has-newer-capabilities
title: The ClusterVersion cannot be written, because its status lists the capability {{ error.capability }} from a later release
severity: critical
explanation: >-
  An update was begun and then rolled back, which is not supported. The older CRD is in place again and refuses what the
  newer operator wrote to the status, so every write fails.
remedy: |
  Confirm the rollback in the history, and take an etcd backup: `oc get clusterversion version -o jsonpath='{.status.history}'`
  Apply the ClusterVersion CRD of the later release, so that the object can be written, and finish the update to that release. Involve support before you edit the status by hand.
match:
  error:
    contains: [status.capabilities., 'Unsupported value: ']
    regex: 'status\.capabilities\.\w+\[\d+\]: Unsupported value: \W(?<capability>[\w-]+)'
explains:
  - { kind: ClusterVersion }
source: openshift/api config/v1/types_cluster_version.go
examples:
  - name: the status is refused
    expect: match
    paste: |
      ClusterVersion.config.openshift.io "version" is invalid: status.capabilities.knownCapabilities[4]: Unsupported value: "Ingress": supported values: "Console", "Insights"
  - name: the spec is mistyped
    expect: no-match
    paste: |
      The ClusterVersion "version" is invalid: spec.capabilities.additionalEnabledCapabilities[0]: Unsupported value: "console"
