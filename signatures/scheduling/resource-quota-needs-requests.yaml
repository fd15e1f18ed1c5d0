format: 1
id: resource-quota-needs-requests
title: The resource quota {{ error.quota }} refuses pods without requests or limits
severity: error
explanation: >-
  Where a quota counts CPU or memory, every container must state them, init containers and injected ones included.
remedy: |
  Set those that the message names with `oc set resources WORKLOAD`, or give the namespace a LimitRange with defaults.
match:
  error:
    contains:
      - 'failed quota: '
      - 'must specify '
    regex: 'failed quota: (?<quota>[^:\s]+):'
recovered:
  contains: 'Created pod: '
source:
  - kubernetes/kubernetes staging/src/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go
  - kubernetes/kubernetes pkg/quota/v1/evaluator/core/pods.go
examples:
  - name: no limits
    expect: match
    events:
      - kind: ReplicaSet
        namespace: shop
        name: web-0
        reason: FailedCreate
        message: 'Error creating: pods "web-6d5f-x" is forbidden: failed quota: compute: must specify limits.memory for: web'
    binds: { error.quota: compute }
  - name: the quota is full
    expect: no-match
    paste: 'Error creating: pods "web-6d5f-x" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=10, limited: pods=10'
