format: 1
id: update-service-unreachable
title: The cluster cannot reach its update service, so it lists no updates
severity: info
role: note
mode: configuration
explanation: >-
  This is expected in a disconnected cluster and does not affect running workloads. Otherwise a proxy, firewall or
  untrusted certificate is in the way.
remedy: |
  Allow access to the update service, or point `spec.upstream` of the ClusterVersion at a local one.
  In a disconnected cluster without one, clear the channel: `oc adm upgrade channel --allow-explicit-channel ""`
match:
  error:
    contains: Unable to retrieve available updates
    excludes:
      - not found in the
    condition: {}
source:
  - openshift/cluster-version-operator pkg/cvo/availableupdates.go
  - openshift/cluster-version-operator pkg/cincinnati/cincinnati.go
keywords: [RetrievedUpdates, RemoteFailed, CannotRetrieveUpdates, Cincinnati]
examples:
  - name: the service times out
    expect: match
    paste: |
      Unable to retrieve available updates: Get "https://updates.example.com/graph?channel=stable-4.16": context deadline exceeded
  - name: the service answers
    expect: no-match
    paste: |
      Unable to retrieve available updates: currently reconciling cluster version 4.16.9 not found in the "stable-4.18" channel
