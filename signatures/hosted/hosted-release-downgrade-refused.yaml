format: 1
id: hosted-release-downgrade-refused
title: HyperShift refuses to go back to an earlier minor release
severity: error
explanation: '`spec.release.image` names an earlier minor than the one that is running or being rolled out. Going back a minor is not supported.'
remedy: |
  Read the current version from `status.version`: `oc -n {{ cluster.namespace }} get hostedclusters,nodepools.hypershift.openshift.io -o yaml`
  Set `spec.release.image` to that minor or a later one. For older workers, create a new NodePool.
match:
  error:
    contains: ['y-stream downgrade ', is not supported]
source: openshift/hypershift support/supportedversion/version.go
examples:
  - name: the minor goes down
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidReleaseImage
              status: 'False'
              reason: InvalidImage
              message: y-stream downgrade from "4.18.3" to "4.17.9" is not supported
  - name: an upgrade is refused
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidReleaseImage
              status: 'False'
              reason: InvalidImage
              message: y-stream upgrade from "4.10.3" to "4.11.9" is not for OpenShiftSDN
  - name: an older operator
    expect: match
    paste: 'invalid release image: y-stream downgrade is not supported'
