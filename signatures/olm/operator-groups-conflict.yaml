format: 1
id: operator-groups-conflict
title: An operator cannot install, because several OperatorGroups claim its namespace or its APIs
severity: error
explanation: >-
  A namespace may have only one OperatorGroup, and two installs of an operator may not watch the same namespace. A
  second group usually comes from installing both in the console and from YAML.
remedy: |
  List them with the namespaces they target: `oc get operatorgroups -A -o yaml`
  Keep one per namespace and remove the extra group or install, after checking that the remaining group covers all the operators there.
match:
  error:
    oneOf:
      - more than one operator group(s) are managing this namespace
      - csv created in namespace with multiple operatorgroups
      - intersecting operatorgroups provide the same apis
    excludes:
      - no intersecting operatorgroups
source:
  - openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/lib/scoped/querier.go
  - openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/operators/olm/operator.go
keywords: [TooManyOperatorGroups, InterOperatorGroupOwnerConflict]
examples:
  - name: there are two
    expect: match
    paste: |
      message: csv created in namespace with multiple operatorgroups, can't pick one automatically
  - name: the check passes
    expect: no-match
    paste: |
      time="2025-03-04T10:00:00Z" level=debug msg="no intersecting operatorgroups provide the same apis"
