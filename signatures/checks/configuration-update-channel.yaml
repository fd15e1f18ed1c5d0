format: 1
id: configuration-update-channel
role: check
check:
  topic: configuration
  name: The update channel
  passed: An update channel is set
  collect: oc adm inspect clusterversion
  clusters: standalone
title: No update channel is set
severity: warning
explanation: The cluster is told of neither updates nor their risks. That is usual where it has no update service to ask.
remedy: 'If it can reach an update service, choose a channel: `oc adm upgrade channel <channel>`'
match:
  version:
    object: { kind: ClusterVersion }
    where: has(version.spec.clusterID) && version.spec.?channel.orValue('') == ''
    quote: version.spec
examples:
  - name: there is none
    expect: match
    objects:
      - { apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: { name: version }, spec: { clusterID: a } }
  - name: there is one
    expect: no-match
    objects:
      - { apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: { name: version }, spec: { clusterID: a, channel: stable-4.18 } }
