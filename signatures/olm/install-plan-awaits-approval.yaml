format: 1
id: install-plan-awaits-approval
title: An operator install or update waits for manual approval
severity: info
role: note
mode: configuration
explanation: >-
  A Subscription in this namespace has `installPlanApproval: Manual`, which holds every operator in the namespace
  until the InstallPlan is approved.
remedy: |
  Review it: `oc get installplans -n {{ subscription.metadata.namespace }}`
  To go ahead: `oc patch installplan {{ subscription.status.installPlanRef.name }} -n {{ subscription.metadata.namespace }} --type merge -p '{"spec":{"approved":true}}'`
match:
  subscription:
    object: { kind: Subscription }
    where: subscription.condition('InstallPlanPending').reason == 'RequiresApproval'
    quote: subscription.condition('InstallPlanPending').reason
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/operators/catalog/subscription/state.go
keywords: [RequiresApproval, UpgradePending]
examples:
  - name: a plan waits
    expect: match
    objects:
      - kind: Subscription
        metadata: { name: widgets, namespace: widgets }
        status: { conditions: [{ type: InstallPlanPending, status: 'True', reason: RequiresApproval }] }
  - name: a plan is being installed
    expect: no-match
    objects:
      - kind: Subscription
        metadata: { name: widgets, namespace: widgets }
        status: { conditions: [{ type: InstallPlanPending, status: 'True', reason: Installing }] }
