format: 1
id: feature-set-prevents-updates
title: The feature set {{ error.set }} rules out minor updates of this cluster
severity: info
role: note
mode: configuration
explanation: >-
  This feature set cannot be switched off again. To get a newer minor version, install a new cluster.
match:
  error:
    contains: does not allow updates
    regex: '"(?<set>\w+NoUpgrade)" does not allow updates'
    condition: {}
source: openshift/cluster-kube-apiserver-operator pkg/operator/featureupgradablecontroller/feature_upgradeable_controller.go
examples:
  - name: technology previews are on
    expect: match
    paste: |
      FeatureGatesUpgradeable: "TechPreviewNoUpgrade" does not allow updates
    binds: { error.set: TechPreviewNoUpgrade }
  - name: something else refuses updates
    expect: no-match
    paste: |
      the storage driver does not allow updates to this volume
