format: 1
id: azure-egress-ip-assignment-panics
title: The cloud network controller panics while it assigns an egress IP on Azure
severity: error
confidence: confirmed
explanation: >-
  The controller reads the load balancer pools and outbound rules of the node's interface without checking that they are
  there. It crashes on each attempt, so egress IPs are not assigned.
remedy: |
  See which addresses are waiting: `oc get cloudprivateipconfigs.cloud.network.openshift.io`
  Update to a release that has the fix.
match:
  panic:
    contains: [cloudprovider.(*Azure).AssignPrivateIP, nil pointer dereference]
    regex: '(?:running\]:|(?:panic|signal_unix)\.go:\d+(?: \+0x\w+)?)\s+\S*cloudprovider\.\(\*Azure\)\.AssignPrivateIP'
explains:
  - { kind: ClusterOperator, name: network }
defects: [{ id: OCPBUGS-27422 }, { id: OCPBUGS-33617 }]
source: openshift/cloud-network-config-controller pkg/cloudprovider/azure.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cloud-network-config-controller/pkg/cloudprovider.(*Azure).AssignPrivateIP(0xc000a4e000)
      	/go/src/github.com/openshift/cloud-network-config-controller/pkg/cloudprovider/azure.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cloud-network-config-controller/pkg/cloudprovider.(*AWS).AssignPrivateIP(0xc000a4e000)
      	/go/src/github.com/openshift/cloud-network-config-controller/pkg/cloudprovider/azure.go:212 +0x1c8
