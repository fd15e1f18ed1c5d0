format: 1
id: registry-operator-panics-without-platform-status
title: The registry operator panics on a cluster whose Infrastructure has no platform status
severity: error
explanation: >-
  Clusters installed with early 4.x releases may lack status.platformStatus. The Azure migration controller reads it on
  every platform.
remedy: |
  Check for it: `oc get infrastructure.config.openshift.io cluster -o jsonpath='{.status.platformStatus}'`
  Update to a release that has the fix.
match:
  panic:
    contains: [operator.(*AzurePathFixController).sync, nil pointer dereference]
    regex: '(?:running\]:|(?:panic|signal_unix)\.go:\d+(?: \+0x\w+)?)\s+\S*operator\.\(\*AzurePathFixController\)\.sync'
explains:
  - { kind: ClusterOperator, name: image-registry }
defects: [{ id: OCPBUGS-33172 }]
source: openshift/cluster-image-registry-operator pkg/operator/azurepathfixcontroller.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cluster-image-registry-operator/pkg/operator.(*AzurePathFixController).sync(0xc000a4e000)
      	/go/src/github.com/openshift/cluster-image-registry-operator/pkg/operator/azurepathfixcontroller.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cluster-image-registry-operator/pkg/operator.(*Controller).sync(0xc000a4e000)
      	/go/src/github.com/openshift/cluster-image-registry-operator/pkg/operator/azurepathfixcontroller.go:212 +0x1c8
