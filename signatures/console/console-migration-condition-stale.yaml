format: 1
id: console-migration-condition-stale
title: The console operator stays degraded over a storage migration error that may be long past
severity: warning
confidence: possible
explanation: The controller that migrates ConsolePlugin objects sets this condition on any error and never clears it.
remedy: |
  Check that the migration is done, which leaves only v1: `oc get crd consoleplugins.console.openshift.io -o jsonpath='{.status.storedVersions}'`
  If so, the console is not affected. Update to a release that has the fix to clear the condition.
match:
  error:
    condition: { kind: ClusterOperator, name: console, type: Degraded }
    contains: 'StorageVersionMigrationDegraded: '
defects: [{ id: OCPBUGS-65880 }]
source: openshift/console-operator pkg/console/controllers/storageversionmigration/controller.go
examples:
  - name: the condition stays
    expect: match
    objects:
      - kind: ClusterOperator
        metadata: { name: console }
        status:
          conditions: [{ type: Degraded, status: 'True', message: 'StorageVersionMigrationDegraded: context canceled' }]
  - name: the route is unhealthy
    expect: no-match
    objects:
      - kind: ClusterOperator
        metadata: { name: console }
        status: { conditions: [{ type: Degraded, status: 'True', message: 'RouteHealthDegraded: context canceled' }] }
