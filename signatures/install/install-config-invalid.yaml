format: 1
id: install-config-invalid
title: The installer rejects install-config.yaml
severity: error
explanation: >-
  The file does not parse or fails validation, so nothing was created. The rest of the message names each field and
  what is wrong with it.
remedy: |
  Correct the named fields; `openshift-install explain installconfig.FIELD` describes each.
  Check a copy before installing: `openshift-install create manifests --dir COPY`
match:
  error:
    any:
      - contains: install-config.yaml
        excludes:
          - first occurrence of unknown field
        regex: invalid "install-config\.yaml" file|failed to unmarshal install-config\.yaml
      - oneOf:
          - 'invalid install config: '
          - 'invalid install-config configuration: '
source:
  - openshift/installer pkg/asset/installconfig/installconfig.go
  - openshift/installer pkg/asset/installconfig/installconfigbase.go
examples:
  - name: overlapping networks
    expect: match
    paste: 'ERROR failed to fetch Metadata: failed to load asset "Install Config": invalid "install-config.yaml" file: networking.serviceNetwork[0]: Invalid value: "192.0.2.0/24": service network must not overlap with any of the machine networks'
  - name: an unknown key that is ignored
    expect: no-match
    paste: 'WARNING failed to parse first occurrence of unknown field: failed to unmarshal install-config.yaml: json: unknown field "extra"'
  - name: the agent-based installer
    expect: match
    paste: 'FATAL failed to fetch Agent Installer ISO: failed to load asset "Install Config": invalid install-config configuration: Platform: Unsupported value: "aws"'
