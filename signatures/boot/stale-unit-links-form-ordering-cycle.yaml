format: 1
id: stale-unit-links-form-ordering-cycle
title: systemd dropped a start job to break an ordering cycle through the node's network units
severity: error
confidence: possible
explanation: >-
  Earlier releases left enablement links of ovs-configuration and node-valid-hostname under network-online.target. With
  newer units they form a cycle, and the job that systemd drops can keep CRI-O and the kubelet from starting. A custom unit
  can form such a cycle too.
remedy: |
  Read the whole cycle on the node: `journalctl -b | grep -E 'ordering cycle|Found dependency on'`
  Look for the stale links: `ls /etc/systemd/system/network-online.target.requires/node-valid-hostname.service /etc/systemd/system/network-online.target.wants/ovs-configuration.service`
  If they exist, remove them and reboot the node, as releases with the fix do.
match:
  error:
    contains: deleted to break ordering cycle
  member:
    oneOf: [Found ordering cycle on, Found dependency on]
    regex: on (?:node-valid-hostname|ovs-configuration)\.service/start
    where: member.node == error.node
defects: [{ id: OCPBUGS-33694 }]
source: [systemd/systemd-stable src/core/transaction.c, openshift/machine-config-operator pkg/daemon/update.go]
examples:
  - name: the cycle runs through ovs-configuration
    expect: match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 systemd[1]: network-online.target: Found ordering cycle on ovs-configuration.service/start
        Mar 04 10:00:00 worker-0 systemd[1]: network-online.target: Job ovs-configuration.service/start deleted to break ordering cycle starting with network-online.target/start
  - name: a cycle of other units
    expect: no-match
    logs:
      journal/worker-0: |
        Mar 04 10:00:00 worker-0 systemd[1]: local-fs.target: Found ordering cycle on data.mount/start
        Mar 04 10:00:00 worker-0 systemd[1]: local-fs.target: Job data.mount/start deleted to break ordering cycle starting with local-fs.target/start
