format: 1
id: nodepool-newer-than-control-plane
title: A NodePool asks for a newer release than its control plane runs
severity: error
explanation: Workers may not be ahead of the control plane. The NodePool was upgraded first, or before the HostedCluster's upgrade had finished.
remedy: |
  Compare the versions: `oc -n {{ cluster.namespace }} get hostedclusters,nodepools.hypershift.openshift.io`
  Upgrade the HostedCluster and let it finish, or set the NodePool's `spec.release.image` back.
match:
  error:
    contains: cannot be higher than the HostedCluster version
source: openshift/hypershift support/supportedversion/version.go
keywords: [version skew]
examples:
  - name: the workers are ahead
    expect: match
    objects:
      - kind: NodePool
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidReleaseImage
              status: 'False'
              reason: InvalidImage
              message: NodePool version 4.19.2 cannot be higher than the HostedCluster version 4.18.9
  - name: the workers are behind
    expect: no-match
    objects:
      - kind: NodePool
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: SupportedVersionSkew
              status: 'False'
              reason: UnsupportedSkew
              message: NodePool minor version 4.16 is less than 4.18, which is the minimum NodePool version compatible with the 4.21 HostedCluster
