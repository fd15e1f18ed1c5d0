format: 1
id: daemon-panics-without-node-object
title: The machine-config daemon panics on reading the annotations of a node that it has not loaded
severity: error
explanation: >-
  An early error path asks for a node annotation before the Node object is there. The panic hides that first error.
remedy: |
  Read the lines before the panic for the error that led there: `oc logs {{ panic.pod }} -n openshift-machine-config-operator -c machine-config-daemon --previous`
  Update to a release that has the fix.
match:
  panic:
    contains: [daemon.getNodeAnnotationExt, nil pointer dereference]
defects: [{ id: OCPBUGS-45860 }]
source: openshift/machine-config-operator pkg/daemon/node.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/machine-config-operator/pkg/daemon.getNodeAnnotationExt(0xc000a4e000)
      	/go/src/github.com/openshift/machine-config-operator/pkg/daemon/node.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/machine-config-operator/pkg/daemon.(*Daemon).syncNode(0xc000a4e000)
      	/go/src/github.com/openshift/machine-config-operator/pkg/daemon/node.go:212 +0x1c8
