format: 1
id: local-os-image-rejected-by-policy
title: A node cannot update from a system image that it already holds, because the image policy rejects local storage
severity: error
confidence: confirmed
explanation: >-
  When the new image is on the node, the daemon rebases from container storage. A cluster that restricts its registries has
  a policy.json that rejects that transport.
remedy: |
  See the restriction: `oc get image.config.openshift.io cluster -o jsonpath='{.spec.registrySources}'`
  Update to a release that has the fix. Until then, removing the system image from the node's container storage makes the daemon pull it from the registry; take it out of any PinnedImageSet first.
match:
  error:
    contains: [failed to update OS from local storage, rejected by policy]
explains:
  - { kind: ClusterOperator, name: machine-config }
  - { kind: MachineConfigPool }
defects: [{ id: OCPBUGS-62714 }]
source: openshift/machine-config-operator pkg/daemon/update.go
examples:
  - name: the policy rejects it
    expect: match
    paste: |
      failed to update OS from local storage: registry.example.com/os@sha256:0a1b: error running rpm-ostree rebase: error: Creating importer: failed to invoke method OpenImage: Running image containers-storage:registry.example.com/os@sha256:0a1b is rejected by policy.
  - name: the disk is full
    expect: no-match
    paste: |
      failed to update OS from local storage: registry.example.com/os@sha256:0a1b: error: Importing: No space left on device
