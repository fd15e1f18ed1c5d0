format: 1
id: machine-config-file-drift
title: '{{ error.file }} on a node differs from its MachineConfig'
severity: error
explanation: >-
  The file was edited, removed or given another mode outside the machine config operator, by a person or by an agent.
  The daemon marks the node degraded and applies no update until it matches again.
remedy: |
  See when it changed, and find out what changed it: `oc debug node/{{ error.about.node }} -- chroot /host stat {{ error.file }}`
  Keep a copy, then put back the content and mode from the rendered config.
  Or have the daemon write everything again with `touch /run/machine-config-daemon-force` on the node. That discards the edit, and drains and reboots the node.
  Make lasting changes with a MachineConfig.
match:
  error:
    oneOf:
      - content mismatch for file
      - mode mismatch for file
      - 'could not stat file '
    regex: (?:mismatch for file:?|(?:on-disk state|Degraded).*?could not stat file) \\?"?(?<file>/[^\s"\\;:]+)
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
source: openshift/machine-config-operator pkg/daemon/on_disk_validation.go
keywords: [config drift, unexpected on-disk state]
examples:
  - name: edited by hand
    expect: match
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        E0304 10:00:00.000000    2210 writer.go:226] Marking Degraded due to: unexpected on-disk state validating against rendered-worker-0a1b: content mismatch for file "/etc/chrony.conf"
    binds: { error.file: /etc/chrony.conf }
  - name: relayed by the pool
    expect: match
    paste: 'Node worker-0 is reporting: "unexpected on-disk state validating against rendered-worker-0a1b: mode mismatch for file: \"/etc/chrony.conf\"; expected: -rw-r--r--/420/0644; received: -rw-------/384/0600"'
    binds: { error.file: /etc/chrony.conf }
  - name: the system image differs
    expect: no-match
    paste: 'unexpected on-disk state validating against rendered-worker-0a1b: expected target osImageURL "registry.example.com/os@sha256:0a", have "registry.example.com/os@sha256:1b"'
