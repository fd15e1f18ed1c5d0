format: 1
id: machine-config-selector-matches-no-pool
title: A {{ error.resource }} selects no machine config pool
severity: warning
explanation: >-
  Its `machineConfigPoolSelector` matches the labels of no pool, so its settings are never applied.
remedy: |
  Compare the selector with `oc get machineconfigpool --show-labels`.
  For workers, select the label `pools.operator.machineconfiguration.openshift.io/worker`.
match:
  error:
    contains: 'could not find any MachineConfigPool set for '
    regex: set for (?<resource>KubeletConfig|ContainerRuntimeConfig)
source:
  - openshift/machine-config-operator pkg/controller/kubelet-config/kubelet_config_controller.go
  - openshift/machine-config-operator pkg/controller/container-runtime-config/container_runtime_config_controller.go
examples:
  - name: a label that no pool has
    expect: match
    paste: 'Error: could not find any MachineConfigPool set for KubeletConfig'
    binds: { error.resource: KubeletConfig }
  - name: a MachineConfig seen before its pool
    expect: no-match
    paste: 'error finding pools for machineconfig: could not find any MachineConfigPool set for MachineConfig 99-infra with labels: map[]'
