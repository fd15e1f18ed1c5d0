format: 1
id: configuration-feature-set
role: check
check:
  topic: configuration
  name: The feature set
  passed: The feature set allows updates
  collect: oc adm inspect featuregates
title: The feature set {{ gate.spec.featureSet }} rules out minor updates
severity: warning
explanation: It turns on features that are not supported in production, and cannot be turned off again.
remedy: To reach a newer minor, install a new cluster and move the workloads.
match:
  gate:
    object: { kind: FeatureGate, group: config.openshift.io }
    where: gate.?spec.?featureSet.orValue('').endsWith('NoUpgrade')
    quote: gate.spec.featureSet
examples:
  - name: previews are on
    expect: match
    objects:
      - { apiVersion: config.openshift.io/v1, kind: FeatureGate, metadata: { name: cluster }, spec: { featureSet: TechPreviewNoUpgrade } }
  - name: the default set
    expect: no-match
    objects:
      - { apiVersion: config.openshift.io/v1, kind: FeatureGate, metadata: { name: cluster }, spec: {} }
