format: 1
id: filter-drops-default-channel
title: The operator filter leaves out a package's default channel
severity: error
explanation: >-
  A catalog is valid only if each package's default channel is in it, and the configuration selects other channels alone.
remedy: |
  List the package's channels: `oc-mirror list operators --catalog CATALOG --package PACKAGE`
  Add the default channel, or set defaultChannel on that package to one that you mirror.
match:
  error:
    any:
      - contains: The current default channel was not valid
      - contains: [the default channel ", was filtered out]
source:
  - openshift/oc-mirror pkg/operator/diff/internal/diff.go
  - sherine-k/catalog-filter pkg/filter/mirror-config/v1alpha1/mirror-filter.go
examples:
  - name: v1
    expect: match
    paste: |
      The current default channel was not valid, so an attempt was made to automatically assign a new default channel, which has failed.
  - name: another is chosen
    expect: no-match
    paste: |
      Newly assigned default channel from existing channels by Priority is stable
