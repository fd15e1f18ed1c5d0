format: 1
id: machine-config-os-update-failed
title: rpm-ostree cannot update a node to the new system image
severity: error
explanation: >-
  The daemon could not pull or stage the image. The end of the message gives the reason, most often the registry, the
  pull secret, the proxy or a full disk.
remedy: |
  On the node: `journalctl -u rpm-ostreed -u machine-config-daemon-firstboot; rpm-ostree status`
  Try the pull there: `podman pull --authfile /var/lib/kubelet/config.json IMAGE`
match:
  error:
    oneOf:
      - 'failed to update OS to '
      - failed to update OS from local storage
      - 'Failed to update OS to '
    excludes:
      - 'x509: '
      - unauthorized
      - manifest unknown
      - dial tcp
      - Packages not found
      - (will retry)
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
  - image-missing-from-mirror
  - image-registry-unreachable
  - image-registry-certificate-rejected
  - proxy-refuses-destination
  - proxy-unreachable
  - node-disk-full
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigDaemonPivotError.md
source: openshift/machine-config-operator pkg/daemon/update.go
keywords: [MCDPivotError, pivot]
examples:
  - name: the rebase fails
    expect: match
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        E0304 10:00:00.000000    2210 writer.go:226] Marking Degraded due to: failed to update OS to registry.example.com/os@sha256:0a1b: error running rpm-ostree rebase: error: Transaction in progress: cleanup: exit status 1
  - name: an update begins
    expect: no-match
    paste: Updating OS to layered image registry.example.com/os@sha256:0a1b
  - name: since 4.16
    expect: match
    paste: 'E0304 10:00:00.120000 1 writer.go:226] Marking Degraded due to: Failed to update OS to quay.io/example/os@sha256:0a1b after retries: timed out waiting for the condition'
  - name: one attempt of several
    expect: no-match
    paste: 'W0304 10:00:00.120000 1 update.go:2591] Failed to update OS to quay.io/example/os@sha256:0a1b (will retry): error running rpm-ostree rebase'
