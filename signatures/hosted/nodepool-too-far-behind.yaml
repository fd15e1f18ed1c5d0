format: 1
id: nodepool-too-far-behind
title: A NodePool is more minors behind its control plane than is supported
severity: warning
explanation: The control plane was upgraded past the allowed version skew while these workers stayed on their release. They may keep running, but newer components can rely on kubelet features that they lack.
remedy: |
  Compare the versions: `oc -n {{ cluster.namespace }} get hostedclusters,nodepools.hypershift.openshift.io`
  Upgrade the NodePool to {{ error.minimum }} or later, which replaces or reboots its nodes: `oc -n {{ cluster.namespace }} edit nodepools.hypershift.openshift.io {{ error.kind != 'NodePool' ? '' : error.name }}`
match:
  error:
    contains: which is the minimum NodePool version compatible with
    regex: is less than (?<minimum>[\d.]+),
source: openshift/hypershift support/supportedversion/version.go
keywords: [version skew, UnsupportedSkew]
examples:
  - name: five minors behind
    expect: match
    objects:
      - kind: NodePool
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: SupportedVersionSkew
              status: 'False'
              reason: UnsupportedSkew
              message: NodePool minor version 4.16 is less than 4.18, which is the minimum NodePool version compatible with the 4.21 HostedCluster
    binds: { error.minimum: '4.18' }
  - name: within the allowed skew
    expect: no-match
    objects:
      - kind: NodePool
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: SupportedVersionSkew
              status: 'True'
              reason: AsExpected
              message: Release image version is valid
