format: 1
id: rhel-worker-cannot-reboot
title: A RHEL worker cannot reboot into its new configuration
severity: error
explanation: >-
  The daemon makes its reboot unit require ostree-finalize-staged.service. Package-based RHEL has no such unit, so systemd
  refuses the reboot and the node stays degraded.
remedy: |
  Check on the node that the unit is missing: `systemctl status ostree-finalize-staged.service`
  Reboot the drained node by hand to go on, and update to a release that has the fix.
match:
  error:
    contains: reboot command failed, something is seriously wrong
confirm:
  - check: the node runs package-based RHEL
    match:
      worker:
        object: { kind: Node }
        where: worker.metadata.name in [error.node, error.name] && worker.status.nodeInfo.osImage.startsWith('Red Hat Enterprise Linux') && !worker.status.nodeInfo.osImage.contains('CoreOS')
        quote: worker.status.nodeInfo.osImage
explains:
  - { kind: ClusterOperator, name: machine-config }
  - { kind: MachineConfigPool }
defects: [{ id: OCPBUGS-56446 }]
source: [openshift/machine-config-operator pkg/daemon/update.go, openshift/machine-config-operator pkg/daemon/daemon.go]
examples:
  - name: a RHEL node
    expect: match
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: reboot command failed, something is seriously wrong
        status: { nodeInfo: { osImage: Red Hat Enterprise Linux 8.10 (Ootpa) } }
  - name: a CoreOS node
    expect: no-match
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: reboot command failed, something is seriously wrong
        status: { nodeInfo: { osImage: Red Hat Enterprise Linux CoreOS 418.94 } }
