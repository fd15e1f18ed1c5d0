format: 1
id: release-display-name-period-rejected
title: The control plane rejects the period in the name "{{ error.display }}"
severity: error
mode: recurring
confidence: confirmed
explanation: RHCOS has a version number in its display name, and this build allows no period there. The release's component versions cannot be read, so reconciliation stops.
remedy: Move the hosted cluster to a release with the fix by setting `spec.release.image` on the HostedCluster. Upgrading the HyperShift operator does not help.
match:
  error:
    contains: 'must only be alphanumerics, spaces, and symbols in [():-]'
    regex: 'the display name "(?<display>[^".]*\.[^"]*)"'
defects:
  - id: OCPBUGS-78329
    component: hosted-cluster-config-operator
    axis: release
explains:
  - { kind: [HostedCluster, HostedControlPlane, ControlPlaneComponent] }
  - { kind: [Deployment, Pod], name: 'hosted-cluster-config-operator*', in: control-plane }
source: openshift/hypershift support/releaseinfo/releaseinfo.go
examples:
  - name: the name holds a period
    expect: match
    logs:
      clusters-demo/hosted-cluster-config-operator-6d5f7c9b8-x2k4q/hosted-cluster-config-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"resources","error":"failed to look up component versions: the display name \"Red Hat Enterprise Linux CoreOS 9.8\" must only be alphanumerics, spaces, and symbols in [():-]"}
    binds: { error.display: Red Hat Enterprise Linux CoreOS 9.8 }
  - name: a fixed build rejects another symbol
    expect: no-match
    logs:
      clusters-demo/hosted-cluster-config-operator-6d5f7c9b8-x2k4q/hosted-cluster-config-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"resources","error":"failed to look up component versions: the display name \"Custom OS 9.8+local\" must only be alphanumerics, spaces, and symbols in [().:-]"}
