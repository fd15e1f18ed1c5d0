format: 1
id: install-ignition-certificates-expired
title: The certificates in the installer's Ignition configs have expired
severity: error
explanation: >-
  They last 24 hours from when they were first generated. A reused install folder keeps the old ones in its hidden
  state file.
remedy: |
  Copy install-config.yaml into a new, empty folder: `openshift-install create ignition-configs --dir NEW`
  Install every machine of the unfinished cluster again from the new configs, which erases those machines.
match:
  error:
    contains:
      - Bootstrap Ignition-Config Certificate
      - ' expired at '
explains:
  - install-bootstrap-timed-out
  - ignition-server-certificate-rejected
  - certificate-expired
  - client-certificate-expired
  - kubelet-client-certificate-expired
links:
  - https://github.com/okd-project/okd/issues/2026
examples:
  - name: a reused folder
    expect: match
    paste: WARNING Bootstrap Ignition-Config Certificate aggregator-ca.crt expired at 2025-03-01T09:00:00Z.
  - name: fresh configs
    expect: no-match
    paste: 'INFO Ignition-Configs created in: demo and demo/auth'
