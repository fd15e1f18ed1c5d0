format: 1
id: operator-condition-field-missing
title: An operator writes a condition without a reason or message
severity: info
role: noise
explanation: The warning is meant for the operator's developers. The condition is stored, and nothing is fatal in this release.
match:
  line:
    contains: is missing; this will eventually be fatal
    log: {}
source: openshift/library-go pkg/operator/genericoperatorclient/dynamic_operator_client.go
examples:
  - name: the reason is missing
    expect: match
    logs:
      openshift-etcd-operator/etcd-operator-7c9d-b2x4z/etcd-operator: |
        W0105 10:00:00.000000       1 dynamic_operator_client.go:352] .status.conditions["NodeInstallerDegraded"].reason is missing; this will eventually be fatal
  - name: the API server refuses the condition
    expect: no-match
    logs:
      openshift-etcd-operator/etcd-operator-7c9d-b2x4z/etcd-operator: |
        E0105 10:00:00.000000       1 status.go:70] Etcd.operator.openshift.io "cluster" is invalid: status.conditions[0].status: Required value
