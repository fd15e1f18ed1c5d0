format: 1
id: bundle-network-policy-unsupported
title: An operator cannot be installed, because this OLM does not accept the NetworkPolicy in its bundle
severity: error
mode: configuration
confidence: confirmed
explanation: >-
  Newer operator bundles ship network policies. OLM in affected releases does not have that kind on its list, and fails the
  InstallPlan.
remedy: |
  Update the cluster to a release that has the fix, then retry the installation. Until then stay on an operator version whose bundle has no NetworkPolicy.
match:
  plan:
    object: { kind: InstallPlan }
    where: plan.status.phase != 'Complete'
  step:
    each: plan.status.plan
    where: step.status == 'UnsupportedResource' && step.resource.kind == 'NetworkPolicy'
    quote: step.status
  subscription:
    object: { kind: Subscription, namespace: '{{ plan.metadata.namespace }}' }
    where: subscription.status.installPlanRef.name == plan.metadata.name
defects: [{ id: OCPBUGS-60525 }]
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go
examples:
  - name: a NetworkPolicy
    expect: match
    objects:
      - kind: InstallPlan
        metadata: { namespace: shop, name: install-x7k2p }
        status: { phase: Failed, plan: [{ status: UnsupportedResource, resource: { kind: NetworkPolicy } }] }
      - kind: Subscription
        metadata: { namespace: shop, name: db }
        status: { installPlanRef: { name: install-x7k2p } }
  - name: another kind
    expect: no-match
    objects:
      - kind: InstallPlan
        metadata: { namespace: shop, name: install-x7k2p }
        status: { phase: Failed, plan: [{ status: UnsupportedResource, resource: { kind: Ingress } }] }
      - kind: Subscription
        metadata: { namespace: shop, name: db }
        status: { installPlanRef: { name: install-x7k2p } }
