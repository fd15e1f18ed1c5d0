format: 1
id: vsphere-disk-uuid-disabled
title: A vSphere node does not have disk.EnableUUID set
severity: error
explanation: Without this setting a virtual machine does not show the serial numbers of its disks, so the node cannot find a volume after it has been attached.
remedy: |
  See which machines lack it: `govc vm.info -e VM | grep -i EnableUUID`
  Drain the node, power it off and set it: `govc vm.change -vm VM -e disk.EnableUUID=TRUE`
  Set it in the template too.
match:
  error:
    oneOf: [the node has empty disk.enableUUID, the node has disk.enableUUID = FALSE]
source: openshift/vsphere-problem-detector pkg/check/node_uuid.go
examples:
  - name: the check fails
    expect: match
    paste: 'CheckNodeDiskUUID:worker-0 failed: the node has disk.enableUUID = FALSE'
  - name: the check passes
    expect: no-match
    paste: '... the node has correct disk.enableUUID'
