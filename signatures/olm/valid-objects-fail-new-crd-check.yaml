format: 1
id: valid-objects-fail-new-crd-check
title: OLM wrongly finds stored objects invalid, and stops an operator's update
severity: error
explanation: >-
  Affected releases validate a copy of each object in which whole numbers have become floating point. Any integer field then
  seems to break the new schema.
remedy: |
  Check that the field in the message holds a whole number. If it does, the object is valid: do not change or delete it.
  Update the cluster to a release that has the fix, then retry the operator's update.
match:
  error:
    contains: [error validating existing CRs against new CRD, 'must be of type integer: "number"']
defects: [{ id: OCPBUGS-42815 }]
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go
examples:
  - name: an integer is called a number
    expect: match
    paste: |
      error validating existing CRs against new CRD's schema for "widgets.example.com": updated validation is too restrictive: [].spec.replicas: Invalid value: "number": spec.replicas in body must be of type integer: "number"
  - name: a field is really missing
    expect: no-match
    paste: |
      error validating existing CRs against new CRD's schema for "widgets.example.com": updated validation is too restrictive: [].spec.size: Required value
