format: 1
id: image-registry-storage-full
title: The internal image registry's storage is full or read-only
severity: error
mode: recurring
explanation: >-
  The registry cannot write layers, so builds and pushes fail with status 500 while its pods stay ready. Old images
  pile up where the pruner is suspended or failing.
remedy: |
  Check the volume: `oc exec -n openshift-image-registry deploy/image-registry -- df -h /registry`
  Enlarge or repair it, and check that pruning runs: `oc get imagepruner cluster -o yaml`
match:
  error:
    any:
      - contains: /registry/docker/registry/v2
        regex: no space left on device|disk quota exceeded|read-only file system
      - condition: { kind: Alert, type: Firing, name: [ImageRegistryStorageFull, ImageRegistryStorageReadOnly] }
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-image-registry-operator/ImageRegistryStorageFull.md
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-image-registry-operator/ImageRegistryStorageReadOnly.md
source: openshift/cluster-image-registry-operator manifests/09-prometheus-rules.yaml
examples:
  - name: an upload fails
    expect: match
    logs:
      openshift-image-registry/image-registry-0/registry: |
        time="2025-03-04T10:00:00Z" level=error msg="response completed with error" err.code=unknown err.detail="filesystem: mkdir /registry/docker/registry/v2/repositories/shop/web/_uploads/1f: no space left on device"
  - name: a blob is merely absent
    expect: no-match
    paste: 'err.detail="filesystem: Path not found: /registry/docker/registry/v2/blobs/sha256/0a/data"'
