format: 1
id: hosted-release-too-old
title: The requested release is older than the HyperShift operator supports
severity: error
explanation: The operator has dropped this minor, or never supported it on this platform, and refuses to roll it out.
remedy: |
  List the supported releases: `oc -n hypershift get configmap supported-versions -o yaml`
  Set `spec.release.image` to one of them.
match:
  error:
    any:
      - contains: [the minimum version supported, Attempting to use]
      - contains: releases before 4.8 are not supported
source: openshift/hypershift support/supportedversion/version.go
keywords: [MCE, ValidReleaseImage]
examples:
  - name: the release has been dropped
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidReleaseImage
              status: 'False'
              reason: InvalidImage
              message: 'the minimum version supported for platform AWS is: "4.14". Attempting to use: "4.12.9"'
  - name: the release is too new
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidReleaseImage
              status: 'False'
              reason: InvalidImage
              message: 'the latest version supported is: "4.18". Attempting to use: "4.20.1"'
