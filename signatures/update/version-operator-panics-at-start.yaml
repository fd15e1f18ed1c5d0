format: 1
id: version-operator-panics-at-start
title: The cluster-version operator panics just after it starts
severity: error
confidence: confirmed
explanation: >-
  A change to a ClusterOperator can wake the sync worker before it has any work. This is a race, and the next start usually
  succeeds.
remedy: |
  Check that it is running again: `oc get pods -n openshift-cluster-version`
  Update to a release that has the fix.
match:
  panic:
    contains: [cvo.(*SyncWork).calculateNextFrom, nil pointer dereference]
defects: [{ id: OCPBUGS-32678 }]
source: openshift/cluster-version-operator pkg/cvo/sync_worker.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cluster-version-operator/pkg/cvo.(*SyncWork).calculateNextFrom(0xc000a4e000)
      	/go/src/github.com/openshift/cluster-version-operator/pkg/cvo/sync_worker.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cluster-version-operator/pkg/cvo.(*SyncWorker).apply(0xc000a4e000)
      	/go/src/github.com/openshift/cluster-version-operator/pkg/cvo/sync_worker.go:212 +0x1c8
