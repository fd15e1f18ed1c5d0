format: 1
id: install-mode-unsupported
title: An operator does not support the {{ error.mode }} mode that its OperatorGroup selects
severity: error
explanation: >-
  The OperatorGroup's target namespaces decide the install mode, and the operator's ClusterServiceVersion does not
  allow that one.
remedy: |
  See which it allows: `oc get csv {{ error.kind != 'ClusterServiceVersion' ? '' : error.name }} -n {{ error.about.namespace }} -o jsonpath='{.spec.installModes}'`
  Change the group's `targetNamespaces` (none means all namespaces), or install the operator in a namespace of its own.
match:
  error:
    contains: InstallModeType not supported
    regex: '(?<mode>OwnNamespace|SingleNamespace|MultiNamespace|AllNamespaces) InstallModeType not supported'
source: openshift/operator-framework-olm staging/api/pkg/operators/v1alpha1/clusterserviceversion.go
keywords: [UnsupportedOperatorGroup]
examples:
  - name: a cluster-wide operator in a narrow group
    expect: match
    paste: |
      message: OwnNamespace InstallModeType not supported, cannot configure to watch own namespace
    binds: { error.mode: OwnNamespace }
  - name: there is no group
    expect: no-match
    paste: |
      message: csv in namespace with no operatorgroups
