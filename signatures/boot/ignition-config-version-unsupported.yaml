format: 1
id: ignition-config-version-unsupported
title: The boot image's Ignition does not understand the config's version
severity: error
explanation: >-
  The config uses a newer spec than the boot image knows, or spec 2 on an image that knows only spec 3. Usually the
  machine set or PXE server still has the boot image of a much older release.
remedy: |
  Compare `ignition.version` in the user data with the Ignition version on the console.
  Use the boot image of the cluster's release: `openshift-install coreos print-stream-json`
match:
  error:
    contains: unsupported config version
    excludes:
      - parsing Ignition config
      - Failed to render
    regex: '[Ii]gnition|failed to (?:fetch|acquire|parse) config'
source:
  - coreos/ignition config/shared/errors/errors.go
  - coreos/ignition internal/exec/engine.go
examples:
  - name: an old boot image
    expect: match
    paste: 'ignition[790]: failed to fetch config: unsupported config version'
  - name: another program
    expect: no-match
    paste: 'error loading settings.toml: unsupported config version 7'
