format: 1
id: rpm-ostree-packages-unresolved
title: rpm-ostree cannot find the packages that a node is to layer
severity: error
explanation: >-
  An extension, or a package that someone installed on the node with `rpm-ostree install`, is not available for the
  new system image, so the update cannot be staged.
remedy: |
  List layered packages and overrides on the node: `rpm-ostree status -v`
  Remove those that no MachineConfig asks for with `rpm-ostree uninstall PACKAGE`, or correct `spec.extensions`.
match:
  error:
    oneOf:
      - 'error: Packages not found: '
      - 'error: No enabled repositories'
explains:
  - machine-config-os-update-failed
source: coreos/rpm-ostree src/libpriv/rpmostree-core.cxx
examples:
  - name: a layered package
    expect: match
    paste: 'error running rpm-ostree rebase --experimental ostree-unverified-registry:registry.example.com/os@sha256:0a1b: error: Packages not found: acme-agent'
  - name: another transaction is running
    expect: no-match
    paste: 'error running rpm-ostree cleanup -p: error: Transaction in progress: rebase'
