format: 1
id: host-too-small-for-role
title: A host has too few CPU cores or too little memory for its role
severity: error
explanation: >-
  The installer does not start until each host meets the minimum for its role and for the operators chosen. The message
  gives both figures.
remedy: |
  Give the host what the message asks for and boot it again, or choose fewer operators.
match:
  error:
    any:
      - contains: ['Require at least ', ' CPU cores for ', found only]
      - contains: ['Require at least ', ' RAM for role ', found only]
      - contains: not eligible to participate in Openshift Cluster because the minimum required
explains:
  - agent-validations-failing
source: openshift/assisted-service internal/host/validator.go
keywords: [agent-based installer, insufficient]
examples:
  - name: too little memory
    expect: match
    paste: |
      level=warning msg=Host master-0 validation: Require at least 16.00 GiB RAM for role master, found only 8.00 GiB
  - name: enough memory
    expect: no-match
    paste: |
      level=info msg=Host master-0 validation: Sufficient RAM for role master
