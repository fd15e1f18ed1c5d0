format: 1
id: baremetal-operator-panics-on-platform-status
title: The bare metal operator panics, because the Infrastructure status has no section for its platform
severity: error
confidence: confirmed
explanation: >-
  User-provisioned and old clusters can name a platform without its details. The operator reads the internal API addresses
  from that missing section.
remedy: |
  Check the status: `oc get infrastructure.config.openshift.io cluster -o jsonpath='{.status.platformStatus}'`
  Update to a release that has the fix.
match:
  panic:
    contains: [provisioning.getServerInternalIPs, nil pointer dereference]
explains:
  - { kind: ClusterOperator, name: baremetal }
defects: [{ id: OCPBUGS-17589 }]
source: openshift/cluster-baremetal-operator provisioning/utils.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cluster-baremetal-operator/provisioning.getServerInternalIPs(0xc000a4e000)
      	/go/src/github.com/openshift/cluster-baremetal-operator/provisioning/utils.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cluster-baremetal-operator/provisioning.getPodHostIP(0xc000a4e000)
      	/go/src/github.com/openshift/cluster-baremetal-operator/provisioning/utils.go:212 +0x1c8
