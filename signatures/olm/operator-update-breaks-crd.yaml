format: 1
id: operator-update-breaks-crd
title: An operator update is stopped, because its new {{ error.crd }} CRD does not fit the stored objects
severity: error
explanation: >-
  OLM refuses a CRD whose schema rejects existing objects, or that drops a version in which objects may still be
  stored. An intermediate operator version was often skipped.
remedy: |
  Read the stored versions: `oc get crd {{ error.crd }} -o jsonpath='{.status.storedVersions}'`
  Correct the objects named in the message, or follow the operator's storage migration, then retry the update. Do not delete the CRD: its objects go with it.
match:
  error:
    oneOf:
      - error validating existing CRs against new CRD
      - risk of data loss updating
    regex: '(?:schema for|data loss updating) "?(?<crd>[\w.-]*\w)'
source:
  - openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/operators/catalog/step.go
  - openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/lib/crd/storage.go
examples:
  - name: a stored version is dropped
    expect: match
    paste: |
      risk of data loss updating "widgets.example.com": new CRD removes version v1alpha1 that is listed as a stored version on the existing CRD
    binds: { error.crd: widgets.example.com }
  - name: the update meets a write conflict
    expect: no-match
    paste: |
      error updating CRD "widgets.example.com": the object has been modified
