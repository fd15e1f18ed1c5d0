format: 1
id: registry-panics-purging-uploads
title: The image registry panics while it purges old uploads from S3 storage
severity: error
confidence: confirmed
explanation: >-
  Some S3-compatible stores list an empty _uploads directory as an object whose name ends in a slash. The periodic purge
  takes the first letter of its empty name.
remedy: |
  Check that the registry restarts and serves in between: `oc get pods -n openshift-image-registry`
  Update to a release that has the fix.
match:
  panic:
    contains: [storage.getOutstandingUploads.func1, index out of range]
explains:
  - { kind: ClusterOperator, name: image-registry }
defects: [{ id: OCPBUGS-39108 }]
source: openshift/image-registry vendor/github.com/distribution/distribution/v3/registry/storage/purgeuploads.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: index out of range [0] with length 0

      goroutine 214 [running]:
      github.com/distribution/distribution/v3/registry/storage.getOutstandingUploads.func1(0xc000a4e000)
      	/go/src/github.com/openshift/image-registry/vendor/github.com/distribution/distribution/v3/registry/storage/purgeuploads.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: index out of range [0] with length 0

      goroutine 214 [running]:
      github.com/distribution/distribution/v3/registry/storage.MarkAndSweep(0xc000a4e000)
      	/go/src/github.com/openshift/image-registry/vendor/github.com/distribution/distribution/v3/registry/storage/purgeuploads.go:212 +0x1c8
