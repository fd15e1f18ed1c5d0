format: 1
id: drain-blocked-by-overlapping-budgets
title: A pod is under two PodDisruptionBudgets and cannot be evicted
severity: error
mode: recurring
explanation: >-
  The eviction API refuses any pod that more than one budget selects, whatever they allow.
remedy: |
  Compare the selectors with `oc get poddisruptionbudget -n {{ error.project }} -o yaml`, and narrow one so that each pod has a single budget.
match:
  error:
    contains: This pod has more than one PodDisruptionBudget
    regex: '(?:-n "(?<project>[^"]+)".{0,40})?This pod has more'
recovered:
  oneOf:
    - operation successful; applying completion annotation
    - drain complete
explains:
  - drain-timed-out
source: kubernetes/kubernetes pkg/registry/core/pod/storage/eviction.go
examples:
  - name: two budgets
    expect: match
    paste: 'error when evicting pods/"db-0" -n "shop": This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.'
  - name: one budget
    expect: no-match
    paste: 'error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
