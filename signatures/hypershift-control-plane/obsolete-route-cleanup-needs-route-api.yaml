format: 1
id: obsolete-route-cleanup-needs-route-api
title: The control-plane-operator fails to delete a Route on a management cluster without Routes
severity: critical
mode: recurring
confidence: confirmed
explanation: The operator removes the obsolete Route ovnkube-sbdb without asking whether the management cluster has that API. The error ends each reconcile, so the components after the network operator are not deployed.
remedy: |
  Move the hosted cluster to a release with the fix.
  Confirm that the management cluster serves no Routes: `oc api-resources --api-group=route.openshift.io`
match:
  error:
    contains: 'failed to clean up ovnkube-sbdb route: '
    excludes:
      [
        connection refused,
        context deadline exceeded,
        context canceled,
        i/o timeout,
        is forbidden,
        currently unable to handle the request,
      ]
recovered:
  contains: [Successfully reconciled, hostedcontrolplane]
  log: { component: control-plane-operator }
defects:
  - id: OCPBUGS-35874
    aliases: [OCPBUGS-35365]
explains:
  - { kind: [HostedCluster, HostedControlPlane, ControlPlaneComponent] }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/hostedcontrolplane_controller.go
examples:
  - name: there is no Route API
    expect: match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","error":"failed to reconcile cluster network operator: failed to clean up ovnkube-sbdb route: error getting *v1.Route: no matches for kind \"Route\" in version \"route.openshift.io/v1\""}
  - name: the Route API exists but is down
    expect: no-match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","error":"failed to reconcile cluster network operator: failed to clean up ovnkube-sbdb route: error deleting *v1.Route: the server is currently unable to handle the request"}
