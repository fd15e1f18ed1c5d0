format: 1
id: migration-does-not-converge
title: A live migration was aborted, because it did not finish in time
severity: error
explanation: >-
  The guest changes its memory faster than it can be copied, or the link between the nodes is slow or stalls. A drain that
  waits for it retries for ever.
remedy: |
  See which machines fail: `oc get virtualmachineinstancemigrations.kubevirt.io -A`
  Check the migration network. For a busy guest, use a MigrationPolicy with allowAutoConverge or a longer completionTimeoutPerGiB.
match:
  error:
    contains: ' seconds and has been aborted'
    oneOf: [Live migration is not completed after, Live migration stuck for]
explains:
  - drain-timed-out
source: kubevirt/kubevirt pkg/virt-launcher/virtwrap/live-migration-source.go
keywords: [CNV, KubeVirt]
examples:
  - name: it takes too long
    expect: match
    paste: |
      Live migration is not completed after 2400 seconds and has been aborted
  - name: it only pauses
    expect: no-match
    paste: |
      Live migration stuck for 20 seconds
