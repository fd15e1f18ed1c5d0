format: 1
id: hosted-reconciliation-paused
title: Reconciliation of a hosted cluster or NodePool is paused
severity: warning
role: note
mode: configuration
explanation: 'While `spec.pausedUntil` is set, no change takes effect: no upgrade, scaling or repair. It is often left behind after a backup or maintenance.'
remedy: |
  Check that no backup, restore or migration is under way.
  If the pause is no longer wanted: `oc -n {{ error.about.namespace }} patch {{ error.kind }}.hypershift.openshift.io {{ error.name }} --type=merge -p '{"spec":{"pausedUntil":null}}'`
match:
  error:
    condition:
      { kind: [HostedCluster, NodePool], type: ReconciliationActive, status: 'False', reason: ReconciliationPaused }
source: openshift/hypershift hypershift-operator/controllers/nodepool/conditions.go
examples:
  - name: it is paused
    expect: match
    objects:
      - kind: NodePool
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ReconciliationActive
              status: 'False'
              reason: ReconciliationPaused
              message: Reconciliation paused until field removed
  - name: it is active
    expect: no-match
    objects:
      - kind: NodePool
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ReconciliationActive
              status: 'True'
              reason: AsExpected
              message: Reconciliation active on resource
