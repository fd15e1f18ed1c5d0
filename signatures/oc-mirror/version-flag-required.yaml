format: 1
id: version-flag-required
title: oc-mirror must be told whether to run as v1 or v2
severity: error
explanation: >-
  From 4.21 there is no default. The two use different configuration versions and cannot read each other's archives.
remedy: |
  Add --v2, or --v1 to go on with an existing v1 workspace.
match:
  error:
    contains: the use of the flag --v1 or --v2 is mandatory
    excludes: [starting with oc-mirror]
source: openshift/oc-mirror cmd/oc-mirror/main.go
examples:
  - name: it refuses to run
    expect: match
    paste: |
      F0304 10:00:00.000000 4021 main.go:60] the use of the flag --v1 or --v2 is mandatory, please use --v2 for the supported oc-mirror version
  - name: an older build only warns
    expect: no-match
    paste: |
      W0304 10:00:00.000000 4021 mirror.go:90] starting with oc-mirror 4.21, the use of the flag --v1 or --v2 is mandatory, please use --v2
