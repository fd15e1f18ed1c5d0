format: 1
id: drain-blocked-by-disruption-budget
title: A PodDisruptionBudget keeps a node from draining
severity: error
mode: recurring
explanation: >-
  The budget allows no disruption, so the eviction is refused again and again. Either it can never allow one, as with
  one replica and `minAvailable: 1`, or the other replicas are not ready.
remedy: |
  Find the budget with no allowed disruptions: `oc get poddisruptionbudget -A`
  Repair or add replicas, or have the owner relax the budget.
  Deleting the pod bypasses the budget and causes the outage that it guards against; do so only with the owner's consent.
match:
  error:
    contains: Cannot evict pod as it would violate the pod's disruption budget
    where: error.minutes >= 20.0 || error.pasted
unless:
  - check: the drain command then finished
    match:
      done:
        contains: ' drained'
        regex: node/\S+ drained
        event: {}
recovered:
  oneOf:
    - operation successful; applying completion annotation
    - drain complete
explains:
  - drain-timed-out
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-controller-manager-operator/PodDisruptionBudgetAtLimit.md
source:
  - kubernetes/kubernetes pkg/registry/core/pod/storage/eviction.go
  - kubernetes/kubernetes staging/src/k8s.io/kubectl/pkg/drain/drain.go
keywords: [PDB, MCCDrainError]
examples:
  - name: refused for half an hour
    expect: match
    logs:
      openshift-machine-config-operator/machine-config-controller-0/machine-config-controller: |
        2025-03-04T10:00:00.000000000Z E0304 10:00:00.000000       1 drain_controller.go:153] error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
        2025-03-04T10:15:00.000000000Z E0304 10:15:00.000000       1 drain_controller.go:153] error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
        2025-03-04T10:30:00.000000000Z E0304 10:30:00.000000       1 drain_controller.go:153] error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
  - name: a drain's output
    expect: match
    paste: 'error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
  - name: the drain goes through
    expect: no-match
    paste: |
      error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
      pod/db-0 evicted
      node/worker-0 drained
  - name: a short wait for another replica
    expect: no-match
    logs:
      openshift-machine-config-operator/machine-config-controller-0/machine-config-controller: |
        2025-03-04T10:00:00.000000000Z E0304 10:00:00.000000       1 drain_controller.go:153] error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
        2025-03-04T10:01:00.000000000Z E0304 10:01:00.000000       1 drain_controller.go:153] error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
