format: 1
id: short-names-enforced-by-default
title: CRI-O refuses the short image name {{ error.image }}, which earlier releases accepted
severity: error
explanation: >-
  The first 4.21 releases run CRI-O with short names enforced, so an image without a registry fails when more than one
  search registry could hold it.
remedy: |
  Write the image with its registry, such as docker.io/library/NAME, or update to a release that has the fix, which turns enforcement off again.
match:
  error:
    contains: short name mode is enforcing
    regex: image name (?<image>\S+) returns ambiguous list
    where: cluster.version.matches('^4[.]21[.][012](-|$)')
defects: [{ id: OCPBUGS-75916 }]
source:
  - cri-o/cri-o internal/storage/image.go
  - openshift/machine-config-operator templates/worker/01-worker-container-runtime/_base/files/crio.yaml
examples:
  - name: on 4.21.1
    expect: match
    objects:
      - kind: ClusterVersion
        metadata: { name: version }
        status: { desired: { version: '4.21.1' }, history: [{ state: Completed, version: '4.21.1' }] }
    events:
      - kind: Pod
        namespace: shop
        name: cache-0
        reason: InspectFailed
        message: short name mode is enforcing, but image name redis:7 returns ambiguous list
  - name: on another Kubernetes
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: cache-0
        reason: InspectFailed
        message: short name mode is enforcing, but image name redis:7 returns ambiguous list
