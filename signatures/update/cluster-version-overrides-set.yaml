format: 1
id: cluster-version-overrides-set
title: Overrides take components away from the cluster version operator, and block updates
severity: warning
role: note
mode: configuration
explanation: >-
  Objects listed as unmanaged in the ClusterVersion's `spec.overrides` are no longer reconciled. They are usually left
  over from a workaround.
remedy: |
  Review them: `oc get clusterversion version -o jsonpath='{.spec.overrides}'`
  Remove those that are no longer needed. Manual changes to those objects are then reverted.
match:
  error:
    contains: Disabling ownership via cluster version overrides prevents
    excludes:
      - failed because of
    condition: {}
source: openshift/cluster-version-operator pkg/risk/overrides/overrides.go
keywords: [ClusterVersionOverridesSet]
examples:
  - name: overrides are set
    expect: match
    paste: |
      message: Disabling ownership via cluster version overrides prevents upgrades. Please remove overrides before continuing.
  - name: an update is already refused for it
    expect: no-match
    paste: |
      Precondition "ClusterVersionUpgradeable" failed because of "ClusterVersionOverridesSet": Disabling ownership via cluster version overrides prevents upgrades.
