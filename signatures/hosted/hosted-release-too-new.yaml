format: 1
id: hosted-release-too-new
title: Release {{ error.release }} is newer than the HyperShift operator supports
severity: error
explanation: The operator refuses a release of a later minor than the newest it knows, and does not reconcile the cluster or NodePool that asks for one.
remedy: |
  List the supported releases: `oc -n hypershift get configmap supported-versions -o yaml`
  Upgrade the HyperShift operator or multicluster engine first, or choose a release of {{ error.latest }} or older.
match:
  error:
    contains: the latest version supported is
    regex: 'supported is: "(?<latest>[^"]+)"\. Attempting to use: "(?<release>[^"]+)"'
source: openshift/hypershift support/supportedversion/version.go
keywords: [MCE, ValidReleaseImage]
examples:
  - name: the release is two minors ahead
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidReleaseImage
              status: 'False'
              reason: InvalidImage
              message: 'the latest version supported is: "4.18". Attempting to use: "4.20.1"'
    binds: { error.release: 4.20.1, error.latest: '4.18' }
  - name: the release is too old
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status:
          conditions:
            - type: ValidReleaseImage
              status: 'False'
              reason: InvalidImage
              message: 'the minimum version supported for platform AWS is: "4.14". Attempting to use: "4.12.9"'
