format: 1
id: nodepool-architecture-unsupported
title: A NodePool's CPU architecture does not fit its release or platform
severity: error
explanation: Workers of another architecture than the control plane's need a multi-architecture release, and a platform that supports them.
remedy: |
  Move the HostedCluster and NodePool to a `-multi` release image, or create the NodePool with another `spec.arch`.
match:
  error:
    any:
      - contains: is not supported by the HostedCluster payload type
      - contains: ['is not supported for platform:', 'CPU arch ']
source:
  - openshift/hypershift hypershift-operator/controllers/nodepool/nodepool_controller.go
  - openshift/hypershift hypershift-operator/controllers/nodepool/conditions.go
keywords: [aarch64]
examples:
  - name: arm64 workers with an x86 release
    expect: match
    paste: NodePool CPU arch, arm64, is not supported by the HostedCluster payload type, AMD64; either change the NodePool CPU arch or use a multi-arch release image
  - name: autoscaling is meant
    expect: no-match
    paste: Autoscaling from zero (min=0) is not supported for Agent platform
