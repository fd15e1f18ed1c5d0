format: 1
id: machine-config-os-image-mismatch
title: A node booted another system image than its MachineConfig names
severity: error
explanation: >-
  The update was staged but did not take effect: finalizing it failed at shutdown, the node was reset too early, or it
  was rolled back.
remedy: |
  On the node: `rpm-ostree status; journalctl -b -1 -u ostree-finalize-staged`
  Fix what that shows, then retry with `touch /run/machine-config-daemon-force`, which drains and reboots the node.
match:
  error:
    contains: expected target osImageURL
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
explainedBy:
  - machine-config-os-update-failed
source: openshift/machine-config-operator pkg/daemon/daemon.go
examples:
  - name: still on the old image
    expect: match
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        E0304 10:00:00.000000    2210 writer.go:226] Marking Degraded due to: unexpected on-disk state validating against rendered-worker-0a1b: expected target osImageURL "registry.example.com/os@sha256:0a", have "registry.example.com/os@sha256:1b"
  - name: a file differs
    expect: no-match
    paste: 'unexpected on-disk state validating against rendered-worker-0a1b: content mismatch for file "/etc/chrony.conf"'
