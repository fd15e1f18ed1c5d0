format: 1
id: update-path-unsupported
title: The requested version is refused, because it is a rollback or skips a minor version
severity: error
explanation: >-
  OpenShift updates only forwards, and one minor version at a time. The cluster stays on its current version.
remedy: |
  See the current version and the updates on offer: `oc adm upgrade`
  Withdraw the request with `oc adm upgrade --clear`, and choose one of those. Do not force this one.
match:
  error:
    contains: failed because of
    oneOf:
      - LowDesiredVersion
      - MultipleMinorVersionsUpdate
      - MajorVersionUpdate
    excludes:
      - Forced through
recovered:
  contains: Payload loaded version=
source:
  - openshift/cluster-version-operator pkg/payload/precondition/clusterversion/rollback.go
  - openshift/cluster-version-operator pkg/payload/precondition/clusterversion/gianthop.go
keywords: [downgrade]
examples:
  - name: a rollback
    expect: match
    paste: |
      Precondition "ClusterVersionRollback" failed because of "LowDesiredVersion": 4.15.9 is less than the current target 4.16.9
  - name: the version is merely not recommended
    expect: no-match
    paste: |
      Precondition "ClusterVersionRecommendedUpdate" failed because of "NoChannel": Configured channel is unset
