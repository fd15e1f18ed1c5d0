format: 1
id: operator-group-missing
title: An operator cannot install, because its namespace has no OperatorGroup
severity: error
explanation: >-
  OLM installs an operator only in a namespace with exactly one OperatorGroup. The console creates one; a Subscription
  applied from YAML does not.
remedy: |
  Confirm it: `oc get operatorgroups -n {{ error.about.namespace }}`
  Create one whose `targetNamespaces` the operator supports.
match:
  error:
    oneOf:
      - no operator group found that is managing this namespace
      - csv in namespace with no operatorgroups
    # Brief bursts are normal, so in a full dump a log line must persist.
    where: error.minutes >= 2 || error.type != '' || error.pasted
source:
  - openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/lib/scoped/querier.go
  - openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/operators/olm/operator.go
keywords: [NoOperatorGroup]
examples:
  - name: there is none
    expect: match
    paste: |
      message: csv in namespace with no operatorgroups
  - name: there are two
    expect: no-match
    paste: |
      message: more than one operator group(s) are managing this namespace count=2
