format: 1
id: release-with-two-os-versions-rejected
title: The control plane rejects a release that carries two RHCOS versions
severity: error
mode: recurring
confidence: confirmed
explanation: The release ships two RHCOS streams and so reports two machine-os versions. This build treats that as a broken release and stops reconciling.
remedy: Move the hosted cluster to a release with the fix by setting `spec.release.image` on the HostedCluster. Upgrading the HyperShift operator does not help.
match:
  error:
    contains: multiple versions or display names reported for the following component(s)
    regex: 'component\(s\): machine-os(?![\w-]|, [a-z])'
defects:
  - id: OCPBUGS-81284
    component: control-plane-operator
    axis: release
explains:
  - { kind: [HostedCluster, HostedControlPlane, ControlPlaneComponent] }
source: openshift/hypershift support/releaseinfo/releaseinfo.go
examples:
  - name: machine-os has two versions
    expect: match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","error":"failed to get component versions: multiple versions or display names reported for the following component(s): machine-os"}
  - name: another component has two versions, which fixed builds reject too
    expect: no-match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","error":"failed to get component versions: multiple versions or display names reported for the following component(s): kubernetes"}
