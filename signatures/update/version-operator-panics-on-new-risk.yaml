format: 1
id: version-operator-panics-on-new-risk
title: The cluster-version operator panics on evaluating a newly published update risk
severity: error
explanation: >-
  When all cached risk results are fresh and a new risk appears, the operator evaluates an empty condition. A restart
  empties the cache and ends the crash.
remedy: |
  Check that it is running again: `oc get pods -n openshift-cluster-version`
  Update to a release that has the fix.
match:
  panic:
    contains: [cache.(*Cache).Match, nil pointer dereference]
defects: [{ id: OCPBUGS-19868 }]
source: openshift/cluster-version-operator pkg/clusterconditions/cache/cache.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cluster-version-operator/pkg/clusterconditions/cache.(*Cache).Match(0xc000a4e000)
      	/go/src/github.com/openshift/cluster-version-operator/pkg/clusterconditions/cache/cache.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cluster-version-operator/pkg/clusterconditions/cache.(*Cache).Valid(0xc000a4e000)
      	/go/src/github.com/openshift/cluster-version-operator/pkg/clusterconditions/cache/cache.go:212 +0x1c8
