format: 1
id: kernel-argument-already-removed
title: A node update fails on removing a kernel argument that the node does not have
severity: error
explanation: >-
  The daemon deletes every argument of the old configuration before it adds the new ones. When one was already removed, by
  hand or by an interrupted update, rpm-ostree refuses the whole change.
remedy: |
  Compare the node's arguments with the one that the message names: `rpm-ostree kargs`
  Put that argument back on the node so that the daemon can remove it, or update to a release that has the fix.
match:
  error:
    contains: [rpm-ostree kargs, '--delete=']
    regex: No k(?:ey|arg) '[^']+' found
explains:
  - { kind: ClusterOperator, name: machine-config }
  - { kind: MachineConfigPool }
defects: [{ id: OCPBUGS-75894 }]
source: [openshift/machine-config-operator pkg/daemon/update.go, ostreedev/ostree src/libostree/ostree-kernel-args.c]
examples:
  - name: the key is absent
    expect: match
    paste: |
      Marking Degraded due to: error running rpm-ostree kargs --delete=nosmt --append=nosmt: error: No key 'nosmt' found
  - name: another transaction runs
    expect: no-match
    paste: |
      Marking Degraded due to: error running rpm-ostree kargs --delete=nosmt: error: Transaction in progress
