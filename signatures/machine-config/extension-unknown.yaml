format: 1
id: extension-unknown
title: A MachineConfig asks for an extension that this release does not have
severity: error
explanation: >-
  Only the extensions that ship with the release can be installed, and they go by their own names, not by those of their
  packages.
remedy: |
  Find the MachineConfig: `oc get machineconfig -o custom-columns=NAME:.metadata.name,EXTENSIONS:.spec.extensions`
  Correct or remove the entry that the message names, in your own MachineConfig and not in a rendered one.
match:
  error:
    any:
      - contains: [Failed to render configuration for pool, 'invalid extensions found: [']
      - contains: 'invalid extensions found: ['
explains:
  - { kind: ClusterOperator, name: machine-config }
  - { kind: MachineConfigPool }
source: openshift/machine-config-operator pkg/controller/common/helpers.go
examples:
  - name: a package name
    expect: match
    paste: |
      Failed to render configuration for pool worker: invalid extensions found: [libreswan]
  - name: extensions are applied
    expect: no-match
    paste: |
      Applying extensions : ["update" "--install" "usbguard"]
