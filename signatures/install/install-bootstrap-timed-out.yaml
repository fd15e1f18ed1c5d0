format: 1
id: install-bootstrap-timed-out
title: The installer gave up waiting for bootstrap
severity: error
role: symptom
explanation: >-
  This names the stage, not the cause. If the API never answered, look at the bootstrap machine, DNS and the load
  balancer; if it did, look at the control plane machines.
remedy: |
  Collect the logs and analyze that bundle: `openshift-install gather bootstrap --dir DIR`
  On slow hardware it may still finish: `openshift-install wait-for bootstrap-complete --dir DIR`
match:
  error:
    oneOf:
      - Bootstrap failed to complete
      - Failed waiting for Kubernetes API
      - Failed to wait for bootstrapping to complete
recovered:
  oneOf:
    - It is now safe to remove the bootstrap resources
    - Install complete!
explainedBy:
  - ignition-server-unreachable
  - ignition-server-name-unresolved
  - ignition-server-certificate-rejected
  - ignition-without-network
  - ignition-config-unusable
links:
  - https://github.com/openshift/installer/issues/5648
examples:
  - name: a timeout
    expect: match
    paste: 'ERROR Bootstrap failed to complete: timed out waiting for the condition'
  - name: still waiting
    expect: no-match
    paste: INFO Waiting up to 30m0s for bootstrapping to complete...
