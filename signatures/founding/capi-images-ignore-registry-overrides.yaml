format: 1
id: capi-images-ignore-registry-overrides
title: cluster-api and capi-provider ignore --registry-overrides and use the source registry
severity: error
mode: configuration
confidence: confirmed
explanation: >-
  For hosted releases from 4.21 on, this HyperShift operator uses fixed image references for the Cluster API components,
  which never pass through the overrides. Where the source registry is blocked, no machine can be created.
remedy: |
  Upgrade the HyperShift operator to v0.1.73 or later. Upgrading the hosted cluster does not help.
  Until then (from the code, not tried): mirror the quoted images, and point the HostedCluster at them with `hypershift.openshift.io/capi-manager-image` and `hypershift.openshift.io/capi-provider-<platform>-image`.
subject: workload
evidence: [container, override]
match:
  workload:
    any:
      - object: { kind: Deployment, in: control-plane, name: [cluster-api, capi-provider] }
      - object: { kind: Pod, in: control-plane, name: ['cluster-api-*', 'capi-provider-*'] }
        where: "!has(workload.metadata.deletionTimestamp)"
    where: minorsBetween('4.21', cluster.version) >= 0
  container:
    each: workload.containers()
    where: >-
      ['f82ee3586bba6ea0479e3154f959123ef8ebdb2594c4ed9e5899b7ce728a3eb2',
       'b8881eafb5fdb31bdaffe03d2cb74ee6729a4776ce879c550e0ea26c489e2cf6',
       '54c33e77c60da570e9f18dcae94c4c320145a77a78df9de615a9949fbebf6b40'].exists(digest, container.image.endsWith(digest))
    quote: container.image
  operator:
    any:
      - object: { kind: Deployment, namespace: hypershift, name: operator }
      - object: { kind: Deployment, in: control-plane, name: control-plane-operator }
  override:
    each: operator.flag('registry-overrides').pairs()
    where: container.image.isUnder(override.key) && !container.image.isUnder(override.value)
    quote: override.key + '=' + override.value
confirm:
  - check: other control plane components do use the override
    match:
      other:
        object: { kind: Deployment, in: control-plane }
        where: other.containers().exists(c, c.image.isUnder(override.value))
unless:
  - check: an annotation asks for this image
    match:
      hosted:
        object: { kind: HostedCluster }
        where: hosted.?metadata.?annotations.orValue({}).exists(key, hosted.annotation(key) == container.image)
explains:
  - { kind: Pod, in: control-plane, name: ['cluster-api-*', 'capi-provider-*'] }
  - { kind: NodePool }
defects:
  - id: OCPBUGS-74247
    introduced: { branch: '4.21', date: 2025-12-03 }
keywords: [registry-overrides, overridden, override registry, cluster-api, capi-provider, deployments, quay.io]
examples:
  - name: only cluster-api keeps the source registry
    expect: match
    confidence: confirmed
    objects:
      - &hosted
        kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        status: { version: { desired: { version: 4.21.0-rc.1 } } }
      - &capi
        kind: Deployment
        metadata: { name: cluster-api, namespace: clusters-demo }
        spec: { template: { spec: { containers: [{ image: 'quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:f82ee3586bba6ea0479e3154f959123ef8ebdb2594c4ed9e5899b7ce728a3eb2' }] } } }
      - kind: Deployment
        metadata: { name: control-plane-operator, namespace: clusters-demo }
        spec: { template: { spec: { containers: [{ image: 'mirror.example.com/ocp@sha256:22', args: ['--registry-overrides=quay.io/openshift-release-dev/ocp-v4.0-art-dev=mirror.example.com/ocp'] }] } } }
  - name: no overrides are set, so the source registry is right
    expect: no-match
    objects:
      - *hosted
      - *capi
      - kind: Deployment
        metadata: { name: control-plane-operator, namespace: clusters-demo }
        spec: { template: { spec: { containers: [{ image: 'quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:22', args: ['--registry-overrides=='] }] } } }
