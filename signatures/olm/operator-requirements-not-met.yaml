format: 1
id: operator-requirements-not-met
title: An operator is waiting for objects that it requires
severity: warning
role: symptom
explanation: >-
  The ClusterServiceVersion stays Pending until its CRDs, service accounts and permissions exist. If that lasts, its
  InstallPlan has failed or one of them was deleted.
remedy: |
  See what is missing: `oc get csv {{ error.kind != 'ClusterServiceVersion' ? '' : error.name }} -n {{ error.about.namespace }} -o jsonpath='{.status.requirementStatus}'`
match:
  error:
    contains: one or more requirements couldn't be found
explainedBy:
  - { kind: InstallPlan }
  - operator-update-breaks-crd
  - api-version-removed
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/operators/olm/operator.go
keywords: [RequirementsNotMet]
examples:
  - name: the operator is pending
    expect: match
    paste: |
      message: one or more requirements couldn't be found
  - name: the operator goes ahead
    expect: no-match
    paste: |
      message: all requirements found, attempting install
