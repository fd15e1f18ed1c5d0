format: 1
id: openstack-controller-panics-deleting-failed-server
title: The OpenStack machine controller panics on deleting a server in the ERROR state
severity: error
confidence: confirmed
explanation: >-
  It looks for the server's ports without a list of them or a cluster network. It crashes on each attempt, so no other
  machine is handled either.
remedy: |
  Find the server: `openstack server list --status ERROR`
  Delete that server and its ports in OpenStack, or update to a release that has the fix.
match:
  error:
    contains: [machine-api-provider-openstack/pkg/machine, nil pointer dereference, constructPorts]
    regex: '\(\*OpenstackClient\)\.Delete'
explains:
  - { kind: ClusterOperator, name: machine-api }
defects: [{ id: OCPBUGS-33806 }]
source: openshift/machine-api-provider-openstack pkg/machine/actuator.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      sigs.k8s.io/cluster-api-provider-openstack/pkg/cloud/services/compute.(*Service).constructPorts(0xc000a4e000)
      	/go/src/vendor/compute/instance.go:171 +0x1c8
      github.com/openshift/machine-api-provider-openstack/pkg/machine.(*OpenstackClient).Delete(0xc000a4e000)
  - name: a panic on creation
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      github.com/openshift/machine-api-provider-openstack/pkg/machine.(*OpenstackClient).Create(0xc000a4e000)
