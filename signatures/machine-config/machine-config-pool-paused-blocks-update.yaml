format: 1
id: machine-config-pool-paused-blocks-update
title: The paused pool {{ error.pool }} holds up the update
severity: error
explanation: >-
  The operator must roll this pool to the new release, and cannot while it is paused.
remedy: |
  Find out who paused it and why: `oc get machineconfigpool {{ error.pool }} -o yaml --show-managed-fields`
  When its nodes may reboot: `oc patch machineconfigpool {{ error.pool }} --type merge -p '{"spec":{"paused":false}}'`
match:
  error:
    contains: sync until it is unpaused
    regex: (?:MachineConfigPool|pool) '?(?<pool>[\w.-]+)'? is paused
explains:
  - { kind: MachineConfigPool }
  - { kind: ClusterOperator, name: machine-config }
source: openshift/machine-config-operator pkg/operator/sync.go
examples:
  - name: masters are paused
    expect: match
    paste: 'error during syncRequiredMachineConfigPools: required MachineConfigPool master is paused and cannot sync until it is unpaused'
    binds: { error.pool: master }
  - name: workers are paused on purpose
    expect: no-match
    paste: Pool worker is paused and will not update.
  - name: the wording of 4.12
    expect: match
    paste: "Unable to apply 4.12.9: error during syncRequiredMachineConfigPools: Required MachineConfigPool 'master' is paused and can not sync until it is unpaused"
    binds:
      error.pool: master
  - name: the pool has nothing pending
    expect: no-match
    paste: the required MachineConfigPool master was paused with no pending updates; no further syncing will occur until it is unpaused
