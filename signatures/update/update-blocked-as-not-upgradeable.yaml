format: 1
id: update-blocked-as-not-upgradeable
title: The requested update is refused, because the cluster is not upgradeable ({{ error.why }})
severity: error
explanation: >-
  An operator or a setting reports Upgradeable=False, which blocks updates to the next minor version. The rest of the
  message says which one and what it needs.
remedy: |
  List the blockers: `oc adm upgrade`
  Resolve each, and the update starts by itself. To withdraw the request, run `oc adm upgrade --clear`.
match:
  error:
    contains:
      - ClusterVersionUpgradeable
      - failed because of
    excludes:
      - AdminAckRequired
      - Forced through
      - precondition warning
    regex: 'Precondition "ClusterVersionUpgradeable" failed because of "(?<why>[^"]+)"'
recovered:
  contains: Payload loaded version=
source:
  - openshift/cluster-version-operator pkg/payload/precondition/precondition.go
  - openshift/cluster-version-operator pkg/payload/precondition/clusterversion/upgradeable.go
keywords: [UpgradePreconditionCheckFailed, PreconditionChecks]
examples:
  - name: overrides block it
    expect: match
    paste: |
      Preconditions failed for payload loaded version="4.16.9" image="registry.example.com/ocp/release@sha256:0a1b": Precondition "ClusterVersionUpgradeable" failed because of "ClusterVersionOverridesSet": Disabling ownership via cluster version overrides prevents upgrades.
    binds: { error.why: ClusterVersionOverridesSet }
  - name: the check was forced
    expect: no-match
    paste: |
      Forced through blocking failures: Precondition "ClusterVersionUpgradeable" failed because of "ClusterVersionOverridesSet": Disabling ownership via cluster version overrides prevents upgrades.
