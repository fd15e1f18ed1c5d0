format: 1
id: boot-image-reverted-by-another-controller
title: Something keeps changing the boot image of MachineSet {{ error.set }} back
severity: error
explanation: >-
  The machine-config operator updated the boot image several times and found it reverted each time, so it gave up and
  degraded. The other writer is usually a GitOps tool or a cluster manager such as Hive.
remedy: |
  See who writes to it: `oc get machinesets.machine.openshift.io {{ error.set }} -n openshift-machine-api -o yaml --show-managed-fields`
  Let one of the two own the boot image: have the other tool ignore that field, or take the MachineSet out of spec.managedBootImages of machineconfiguration.operator.openshift.io/cluster.
match:
  error:
    contains: hot loop detected
    regex: refusing to reconcile machineset (?<set>[\w.-]+), hot loop detected
explains:
  - { kind: ClusterOperator, name: machine-config }
source: openshift/machine-config-operator pkg/controller/bootimage/ms_helpers.go
examples:
  - name: the controller gives up
    expect: match
    paste: |
      error syncing MAPI MachineSet demo-worker-a: refusing to reconcile machineset demo-worker-a, hot loop detected. Please opt-out of boot image updates
  - name: an ordinary update
    expect: no-match
    paste: |
      Patching MAPI machineset demo-worker-a
