format: 1
id: upgrade-paused-reconciliation
role: check
check:
  topic: upgrade
  name: Paused reconciliation
  passed: Neither the HostedCluster nor a NodePool is paused
  clusters: hosted
title: '{{ paused.kind }} {{ paused.metadata.name }} is paused'
severity: warning
explanation: It takes up no new release while its pausedUntil holds.
remedy: Find out why it was paused, such as for a backup. Then remove `spec.pausedUntil`.
match:
  paused:
    object: { kind: [HostedCluster, NodePool], in: control-plane }
    where: paused.spec.pausedUntil == 'true' || paused.spec.pausedUntil != 'false' && minutesSince(paused.spec.pausedUntil) < 0.0
    quote: paused.spec.pausedUntil
examples:
  - name: until further notice
    expect: match
    objects:
      - { apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, metadata: { name: demo, namespace: clusters }, spec: { pausedUntil: 'true' } }
  - name: the pause is over
    expect: no-match
    objects:
      - { apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, metadata: { name: demo, namespace: clusters }, spec: { pausedUntil: '2020-01-01T00:00:00Z' } }
    capturedAt: '2026-01-01T00:00:00Z'
