format: 1
id: catalog-operator-panics-sorting-jobs
title: The catalog operator panics on a bundle that has two unpack jobs
severity: error
confidence: confirmed
explanation: >-
  It sorts a bundle's jobs by the time at which they failed, and crashes when two have not failed. No operator can be
  installed or updated meanwhile.
remedy: |
  Look for jobs that unpack the same bundle: `oc get jobs -n openshift-marketplace --show-labels`
  Delete one of the two, or update to a release that has the fix.
match:
  panic:
    contains: [bundle.sortUnpackJobs, nil pointer dereference]
explains:
  - { kind: ClusterOperator, name: operator-lifecycle-manager-catalog }
defects: [{ id: OCPBUGS-77179 }]
source: openshift/operator-framework-olm staging/operator-lifecycle-manager/pkg/controller/bundle/bundle_unpacker.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/operator-framework/operator-lifecycle-manager/pkg/controller/bundle.sortUnpackJobs(0xc000a4e000)
      	/go/src/github.com/openshift/operator-framework-olm/staging/operator-lifecycle-manager/pkg/controller/bundle/bundle_unpacker.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/operator-framework/operator-lifecycle-manager/pkg/controller/bundle.(*ConfigMapUnpacker).ensureConfigmap(0xc000a4e000)
      	/go/src/github.com/openshift/operator-framework-olm/staging/operator-lifecycle-manager/pkg/controller/bundle/bundle_unpacker.go:212 +0x1c8
