format: 1
id: machine-config-change-unsupported
title: A MachineConfig changes something that cannot change on a running node
severity: error
explanation: >-
  Disks, filesystems, FIPS mode and users other than `core` are set only at first boot. The message ends with the
  section at fault.
remedy: |
  Find the newest MachineConfig: `oc get machineconfig --sort-by=.metadata.creationTimestamp`
  Revert that change. To have such a setting, provision new machines with it.
match:
  error:
    oneOf:
      - reconcile config rendered-
      - section contains changes
      - section contains unsupported changes
      - refusing to modify FIPS on a running cluster
      - is not reconcilable against
      - 'are not reconcilable: '
recovered:
  oneOf:
    - Validated on-disk state
    - 'In desired config '
    - 'In desired state '
    - Completing update to target
    - Completing pending config
explains:
  - { kind: MachineConfigPool }
  - { kind: ClusterOperator, name: machine-config }
source:
  - openshift/machine-config-operator pkg/controller/common/reconcile.go
  - openshift/machine-config-operator pkg/daemon/update.go
keywords: [Unreconcilable]
examples:
  - name: a new partition
    expect: match
    paste: "can't reconcile config rendered-worker-0a with rendered-worker-1b: ignition disks section contains changes: unreconcilable"
  - name: a change that can be applied
    expect: no-match
    paste: Checking Reconcilable for config rendered-worker-0a to rendered-worker-1b
  - name: the controller refuses it, since 4.16
    expect: match
    paste: 'Failed to render configuration for pool worker: new machineconfig "rendered-worker-0a1b" is not reconcilable against "rendered-worker-2c3d": ignition file /etc/motd includes append'
