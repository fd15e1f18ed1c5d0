format: 1
id: host-booted-installation-image-again
title: A host booted the installation image again instead of its disk
severity: error
explanation: >-
  The system was written to disk, but the firmware still prefers the ISO or the network. The installation waits for the
  host.
remedy: |
  Detach the image or put the installation disk first in the boot order, and reboot the host.
match:
  error:
    contains: Expected the host to boot from disk, but it booted the installation image
source: openshift/assisted-service internal/host/transition.go
keywords: [agent-based installer, installing-pending-user-action]
examples:
  - name: the boot order is wrong
    expect: match
    paste: |
      Host master-1: updated status from installing-in-progress to installing-pending-user-action (Expected the host to boot from disk, but it booted the installation image - please reboot and fix boot order to boot from disk)
  - name: the host reboots
    expect: no-match
    paste: |
      Host: master-1, reached installation stage Rebooting
