format: 1
id: boot-image-template-name-ambiguous
title: Boot image updates fail, because several vSphere templates have the same name
severity: error
explanation: >-
  The controller looks its template up by name in the whole datacenter instead of in the MachineSet's folder, so a copy
  elsewhere makes the search ambiguous.
remedy: |
  List the namesakes in vCenter: `govc find / -type m -name TEMPLATE`
  Rename the copies that this cluster does not use, or update to a release that has the fix.
match:
  error:
    contains: [error syncing MAPI MachineSet, resolves to multiple vms]
explains:
  - { kind: ClusterOperator, name: machine-config }
defects: [{ id: OCPBUGS-109656 }]
source: [openshift/machine-config-operator pkg/controller/bootimage/vsphere_helpers.go, vmware/govmomi find/error.go]
examples:
  - name: two templates
    expect: match
    paste: |
      error syncing MAPI MachineSet demo-worker-0: failed to reconcile machineset demo-worker-0, err: path 'demo-rhcos-region-zone' resolves to multiple vms
  - name: two networks
    expect: no-match
    paste: |
      error syncing MAPI MachineSet demo-worker-0: failed to find network: path 'VM Network' resolves to multiple networks
