format: 1
id: ignition-config-unusable
title: A machine's Ignition config is invalid, or its address holds none
severity: error
explanation: >-
  Ignition stops in the emergency shell. The user data is cut short, wrongly encoded or not Ignition JSON, or a config
  that it refers to is missing or fails its checksum.
remedy: |
  Read the lines before the failure on the console, which name the field or address.
  Check the file with `ignition-validate CONFIG.ign`, and fetch each address in it with `curl`.
match:
  error:
    oneOf:
      - 'failed to acquire config: '
      - 'failed to fetch config: '
    regex: config is not valid|not a config|resource not found|hash verification failed|failed to fetch resource|illegal base64
source:
  - coreos/ignition internal/exec/engine.go
  - coreos/ignition config/shared/errors/errors.go
examples:
  - name: not valid
    expect: match
    paste: 'ignition[790]: failed to acquire config: config is not valid'
  - name: only the version is wrong
    expect: no-match
    paste: 'ignition[790]: failed to acquire config: unsupported config version'
