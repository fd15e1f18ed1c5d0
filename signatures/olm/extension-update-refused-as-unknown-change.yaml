format: 1
id: extension-update-refused-as-unknown-change
title: OLM v1 refuses an extension's update over a CRD change that it cannot judge
severity: error
confidence: possible
explanation: >-
  The safety check of affected releases reports a harmless change to a nested field as an unknown change to its parents. A
  change that really is unsafe can give the same words.
remedy: |
  Compare the CRD in the two bundle versions at the field that the message names.
  If the change only adds or relaxes fields, update the cluster to a release that has the fix.
match:
  error:
    contains: unknown change, refusing to determine that change is safe
defects: [{ id: OCPBUGS-53019 }]
source: openshift/operator-framework-operator-controller internal/rukpak/preflights/crdupgradesafety/checks.go
examples:
  - name: the change is unknown
    expect: match
    paste: |
      CustomResourceDefinition widgets.example.com failed upgrade safety validation. "ChangeValidator" validation failed: version "v1", field "^.spec" has unknown change, refusing to determine that change is safe
  - name: a field was removed
    expect: no-match
    paste: |
      CustomResourceDefinition widgets.example.com failed upgrade safety validation. "NoExistingFieldRemoved" validation failed
