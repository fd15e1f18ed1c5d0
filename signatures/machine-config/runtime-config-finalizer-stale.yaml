format: 1
id: runtime-config-finalizer-stale
title: A ContainerRuntimeConfig names a MachineConfig that no longer exists, which blocks the update
severity: error
explanation: >-
  To work out a pool's container runtime, the controller reads each MachineConfig listed in the finalizers of its
  ContainerRuntimeConfigs. One that was cleaned up long ago fails the whole sync.
remedy: |
  List the finalizers: `oc get containerruntimeconfigs.machineconfiguration.openshift.io -o custom-columns=NAME:.metadata.name,FINALIZERS:.metadata.finalizers`
  Check that the one in the message is gone: `oc get machineconfig {{ error.config }}`
  Remove that entry alone from the finalizers, or update to a release that has the fix.
match:
  error:
    contains: could not determine final runtime config for pool
    regex: 'error getting MachineConfig (?<config>[\w.-]+): \S+ "[^"]+" not found'
explains:
  - { kind: ClusterOperator, name: machine-config }
defects: [{ id: OCPBUGS-52188 }]
source: openshift/machine-config-operator pkg/controller/container-runtime-config/container_runtime_config_controller.go
examples:
  - name: the MachineConfig is gone
    expect: match
    paste: |
      could not determine final runtime config for pool worker: error getting MachineConfig 99-worker-generated-containerruntime-1: machineconfigs.machineconfiguration.openshift.io "99-worker-generated-containerruntime-1" not found
  - name: the API server is away
    expect: no-match
    paste: |
      could not determine final runtime config for pool worker: error getting MachineConfig 99-worker-generated-containerruntime: context deadline exceeded
