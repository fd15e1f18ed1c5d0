format: 1
id: leaked-generated-config-blocks-update
title: The update waits for {{ error.config }}, a generated MachineConfig that is no longer regenerated
severity: error
confidence: possible
explanation: >-
  Each generated MachineConfig must carry the new controller's version. One whose KubeletConfig or ContainerRuntimeConfig is
  gone, or a duplicate, keeps the old version for good. For a few minutes at the start of an update the message is normal.
remedy: |
  Compare the versions and the owners: `oc get machineconfig` and `oc get machineconfig {{ error.config }} -o jsonpath='{.metadata.ownerReferences}'`
  If its owner reports a failure, correct that. Only if it has no owner, or duplicates another, save it and delete it; the pool's nodes then reboot.
match:
  error:
    contains: controller version mismatch for
    regex: mismatch for (?<config>9\d-[\w-]+-generated-(?:kubelet|containerruntime)(?:-\d+)?) expected
    where: error.type == 'Degraded' || error.type == 'Failing' || error.minutes >= 30 || error.pasted
explains:
  - { kind: ClusterOperator, name: machine-config }
defects: [{ id: OCPBUGS-7719 }]
source: openshift/machine-config-operator pkg/operator/status.go
examples:
  - name: a generated kubelet configuration
    expect: match
    paste: |
      pool master has not progressed to latest configuration: controller version mismatch for 99-master-generated-kubelet-1 expected 1a2b3c has 4d5e6f: all 3 nodes are at latest configuration
  - name: the pool is still rendering
    expect: no-match
    paste: |
      pool master has not progressed to latest configuration: controller version mismatch for rendered-master-0a1b expected 1a2b3c has 4d5e6f
