format: 1
id: rhel-worker-lacks-trust-service
title: A RHEL worker degrades when the trusted CA bundle changes
severity: error
explanation: >-
  The daemon applies a new bundle by restarting coreos-update-ca-trust.service, which exists only on CoreOS.
remedy: |
  Apply the bundle on the node by hand: `update-ca-trust`
  Update to a release that has the fix, which runs that command where the service is missing.
match:
  error:
    contains: [restarting coreos-update-ca-trust.service service failed, not found]
explains:
  - { kind: ClusterOperator, name: machine-config }
  - { kind: MachineConfigPool }
defects: [{ id: OCPBUGS-38632 }]
source: openshift/machine-config-operator pkg/daemon/update.go
examples:
  - name: the unit is missing
    expect: match
    paste: |
      could not apply update: restarting coreos-update-ca-trust.service service failed. Error: error running systemctl restart coreos-update-ca-trust.service: Failed to restart coreos-update-ca-trust.service: Unit coreos-update-ca-trust.service not found.
  - name: the unit fails
    expect: no-match
    paste: |
      could not apply update: restarting coreos-update-ca-trust.service service failed. Error: Job for coreos-update-ca-trust.service failed because the control process exited with error code.
