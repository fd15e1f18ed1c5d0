format: 1
id: host-outside-machine-network
title: A host has no address in the cluster's machine network
severity: error
explanation: >-
  The machine network in the installation's configuration does not cover the host's addresses. With dual stack the host
  needs one in each family.
remedy: |
  Compare networking.machineNetwork with the host's addresses: `ip -brief address`
  Correct the range or the host's network configuration, and build the image again.
match:
  error:
    oneOf: [Host does not belong to machine network CIDRs, Host does not belong to any machine network CIDR]
recovered: { oneOf: [Host belongs to all machine network, Host belongs to at least one machine network] }
explains:
  - agent-validations-failing
source: openshift/assisted-service internal/host/validator.go
keywords: [agent-based installer, belongs-to-machine-cidr]
examples:
  - name: the range is wrong
    expect: match
    paste: |
      level=warning msg=Host master-0 validation: Host does not belong to machine network CIDRs. Verify that the host belongs to every CIDR listed under machine networks
  - name: the range fits
    expect: no-match
    paste: |
      level=info msg=Host master-0 validation: Host belongs to all machine network CIDRs
