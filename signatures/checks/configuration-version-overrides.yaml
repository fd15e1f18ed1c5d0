format: 1
id: configuration-version-overrides
role: check
check:
  topic: configuration
  name: Overrides of the cluster version operator
  passed: The cluster version operator manages every component
  collect: oc adm inspect clusterversion
title: The ClusterVersion's overrides leave {{ override.kind }} {{ override.name }} unmanaged
severity: warning
explanation: The object is neither repaired nor updated, which is not supported and blocks updates.
remedy: |
  Review them: `oc get clusterversion version -o jsonpath='{.spec.overrides}'`
  Remove those that are no longer needed. Manual changes to those objects are then undone.
match:
  version:
    object: { kind: ClusterVersion }
  override:
    each: version.?spec.?overrides.orValue([])
    where: override.unmanaged
    quote: override.unmanaged
examples:
  - name: an operator is taken out
    expect: match
    objects:
      - { apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: { name: version }, spec: { overrides: [{ kind: Deployment, name: network-operator, unmanaged: true }] } }
  - name: it was given back
    expect: no-match
    objects:
      - { apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: { name: version }, spec: { overrides: [{ kind: Deployment, name: network-operator, unmanaged: false }] } }
