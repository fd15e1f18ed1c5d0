format: 1
id: nmstate-service-needs-wait-online
title: The node's NMState configuration was not applied, because a unit that it requires failed
severity: error
explanation: >-
  A build of nmstate made its service require NetworkManager-wait-online. That unit fails on hosts with an interface that
  never comes up, so br-ex and other declared interfaces are not built.
remedy: |
  Check both units on the node: `systemctl status nmstate NetworkManager-wait-online`
  Apply the configuration by hand with `nmstatectl service`, and update to a release that has the fix.
match:
  error:
    contains: [Dependency failed for, Apply nmstate on-disk state]
defects: [{ id: OCPBUGS-61695 }]
source:
  - openshift/machine-config-operator templates/common/_base/units/nmstate.service.yaml
  - systemd/systemd-stable src/core/job.c
examples:
  - name: the dependency fails
    expect: match
    paste: |
      Mar 04 10:00:00 worker-0 systemd[1]: Dependency failed for Apply nmstate on-disk state.
  - name: the service itself fails
    expect: no-match
    paste: |
      Mar 04 10:00:00 worker-0 systemd[1]: Failed to start Apply nmstate on-disk state.
