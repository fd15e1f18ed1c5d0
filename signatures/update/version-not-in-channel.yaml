format: 1
id: version-not-in-channel
title: The cluster's version is not in its channel {{ error.channel }}, so it lists no updates
severity: info
role: note
mode: configuration
explanation: >-
  The channel is for another minor version, the release has not been promoted to it yet, or the cluster runs a nightly
  build. Running workloads are not affected.
remedy: |
  See the version and the channel: `oc adm upgrade`
  Choose a channel that contains this version: `oc adm upgrade channel CHANNEL`
match:
  error:
    contains:
      - Unable to retrieve available updates
      - not found in the
    regex: 'not found in the "(?<channel>[^"]+)" channel'
    condition: {}
source: openshift/cluster-version-operator pkg/cincinnati/cincinnati.go
keywords: [RetrievedUpdates, VersionNotFound]
examples:
  - name: the channel is two minors ahead
    expect: match
    paste: |
      Unable to retrieve available updates: currently reconciling cluster version 4.16.9 not found in the "stable-4.18" channel
    binds: { error.channel: stable-4.18 }
  - name: the service does not answer
    expect: no-match
    paste: |
      Unable to retrieve available updates: unexpected HTTP status: 503 Service Unavailable
