format: 1
id: gateway-budget-blocks-drain
title: The Gateway API's Istio pod cannot be evicted, which blocks the node's drain
severity: error
confidence: confirmed
explanation: >-
  The ingress operator runs istiod with one replica and a PodDisruptionBudget that needs one, so no eviction is ever
  allowed.
remedy: |
  Check that it allows no disruption: `oc get poddisruptionbudget -n openshift-ingress`
  Delete the pod to let the drain go on; gateways keep serving while it restarts: `oc delete pod {{ error.istiod }} -n openshift-ingress`
  Update to a release that has the fix, which creates no such budget.
match:
  error:
    contains: [istiod-openshift-gateway-, would violate the pod]
    regex: pods/"(?<istiod>istiod-openshift-gateway-[\w-]+)" -n "openshift-ingress"
    where: error.minutes >= 5 || error.pasted
explains:
  - drain-timed-out
  - { kind: MachineConfigPool }
defects: [{ id: OCPBUGS-58358 }]
source: openshift/cluster-ingress-operator pkg/operator/controller/gatewayclass/istio.go
examples:
  - name: istiod
    expect: match
    paste: |
      error when evicting pods/"istiod-openshift-gateway-6b7f9c8d5-k2x8p" -n "openshift-ingress" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
  - name: a router
    expect: no-match
    paste: |
      error when evicting pods/"router-default-6b7f9c8d5-k2x8p" -n "openshift-ingress" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
