format: 1
id: host-cannot-reach-other-hosts
title: A host cannot reach most of the cluster's other hosts
severity: error
explanation: >-
  Each host must reach the others on the machine network, at layer 2 unless the load balancer is your own. The message is
  normal until enough hosts have booted.
remedy: |
  Check that all hosts are up, then try them from this one: `ping ADDRESS` and `ip neigh`
  Correct the VLAN, bond or firewall between them.
match:
  error:
    contains: No connectivity to the majority of hosts in the cluster
    where: error.type != '' || error.minutes >= 10
recovered: { contains: Host has connectivity to the majority of hosts }
source: openshift/assisted-service internal/host/validator.go
keywords: [agent-based installer, belongs-to-majority-group]
examples:
  - name: it lasts
    expect: match
    paste: |
      time="2025-03-04T10:00:00Z" level=warning msg="Host master-0 validation: No connectivity to the majority of hosts in the cluster"
      time="2025-03-04T10:30:00Z" level=warning msg="Host master-0 validation: No connectivity to the majority of hosts in the cluster"
  - name: the others are still booting
    expect: no-match
    paste: |
      level=warning time="2025-03-04T10:00:00Z" msg="Host master-0 validation: No connectivity to the majority of hosts in the cluster"
