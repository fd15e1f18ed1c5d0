format: 1
id: boot-image-wait-times-out
title: The boot image controller degrades while it waits for the control plane to update
severity: warning
explanation: >-
  The coreos-bootimages ConfigMap is stamped only after the first control plane node has updated. The controller gives that
  15 minutes and then reports a failure, although a slow node is no fault of the boot images.
remedy: |
  See whether the control plane is still updating, and why it is slow: `oc get machineconfigpool master`
  The condition clears once a control plane node has the new release. Releases with the fix wait without degrading.
match:
  error:
    contains: [timed out waiting for coreos-bootimages config map, wait for the MCO upgrade to complete]
defects: [{ id: OCPBUGS-56211 }]
source: openshift/machine-config-operator pkg/controller/machine-set-boot-image/machine_set_boot_image_controller.go
examples:
  - name: the stamp is late
    expect: match
    paste: |
      error syncing MAPI MachineSet demo-worker-a: timed out waiting for coreos-bootimages config map: mismatch between MCO hash version stored in configmap and current MCO version; sync will exit to wait for the MCO upgrade to complete
  - name: the ConfigMap is missing
    expect: no-match
    paste: |
      timed out waiting for coreos-bootimages config map: failed to fetch coreos-bootimages config map during machineset sync: configmap "coreos-bootimages" not found
