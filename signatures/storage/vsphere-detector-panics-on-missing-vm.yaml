format: 1
id: vsphere-detector-panics-on-missing-vm
title: The vSphere problem detector panics on a node whose virtual machine it cannot find
severity: error
explanation: >-
  A node without a provider id, or whose machine is in another datacenter or gone, gives an empty search result that is used
  all the same.
remedy: |
  Find the node: `oc get nodes -o custom-columns=NAME:.metadata.name,PROVIDER:.spec.providerID`
  Releases with the fix name that node instead of crashing.
match:
  panic:
    contains: [operator.getVM, nil pointer dereference]
    regex: '(?:running\]:|(?:panic|signal_unix)\.go:\d+(?: \+0x\w+)?)\s+\S*operator\.getVM'
explains:
  - { kind: ClusterOperator, name: storage }
defects: [{ id: OCPBUGS-25372 }]
source: openshift/vsphere-problem-detector pkg/operator/vsphere_check.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/vsphere-problem-detector/pkg/operator.getVM(0xc000a4e000)
      	/go/src/github.com/openshift/vsphere-problem-detector/pkg/operator/vsphere_check.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/vsphere-problem-detector/pkg/operator.(*vSphereChecker).connect(0xc000a4e000)
      	/go/src/github.com/openshift/vsphere-problem-detector/pkg/operator/vsphere_check.go:212 +0x1c8
