format: 1
id: host-name-unusable
title: A host's name cannot be used for a node
severity: error
explanation: >-
  Each host needs a unique, lower-case name. One that gets none from DHCP or reverse DNS calls itself localhost.
remedy: |
  Set hostname for the host in agent-config.yaml or on its Agent, or have DHCP or reverse DNS give it one.
match:
  error:
    any:
      - contains: ' is not unique in cluster'
        regex: Hostname \S+ is not unique
      - contains: ['The host name ', ' is forbidden']
        regex: The host name \S+ is forbidden
      - contains: is forbidden, hostname should match pattern
explains:
  - agent-validations-failing
source: openshift/assisted-service internal/host/validator.go
keywords: [agent-based installer, hostname-valid]
examples:
  - name: the host has no name
    expect: match
    paste: |
      level=warning msg=Host localhost validation: The host name localhost is forbidden
  - name: the name is fine
    expect: no-match
    paste: |
      level=info msg=Host master-0 validation: Hostname master-0 is unique in cluster
