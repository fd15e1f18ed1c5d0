format: 1
id: ignition-server-tries-only-first-mirror
title: The ignition server looks for release images only in the first mirror
severity: critical
confidence: confirmed
explanation: >-
  It fetches the machine-config image itself, always from the first mirror listed, and {{ error.mirror }} does not hold
  this release. With no payload, no machine can finish booting.
remedy: |
  Mirror every release into one repository, or list the mirror that holds this release first (that serves one release at a time).
  Or move the hosted cluster to a release with the fix. Upgrading the HyperShift operator does not help.
match:
  error:
    contains: [error getting ignition payload, manifest unknown]
    regex: 'failed to retrieve manifest (?<mirror>[^\s@]+)@'
confirm:
  - check: the repository in the error is the first of several mirrors for its source
    collect: oc get deployment ignition-server -n {{ cluster.controlPlaneNamespace }} -o yaml
    match:
      server:
        object: { kind: [Deployment, Pod], in: control-plane, name: ['ignition-server*', 'control-plane-operator*'] }
      first:
        each: server.env('OPENSHIFT_IMG_OVERRIDES').pairs()
        where: >-
          first.value == error.mirror &&
          cel.bind(mirrors, server.env('OPENSHIFT_IMG_OVERRIDES').pairs().filter(p, p.key == first.key).map(p, p.value),
            mirrors[0] == error.mirror && mirrors.exists(m, m != error.mirror))
        quote: server.env('OPENSHIFT_IMG_OVERRIDES')
  - check: the release image is in a later mirror
    optional: true
    match:
      hosted:
        object: { kind: HostedCluster }
        where: "!hosted.spec.release.image.isUnder(error.mirror)"
        quote: hosted.spec.release.image
      holder:
        object: { kind: [Deployment, Pod], in: control-plane, name: ['ignition-server*', 'control-plane-operator*'] }
        where: holder.env('OPENSHIFT_IMG_OVERRIDES').pairs().exists(p, hosted.spec.release.image.isUnder(p.value))
unless:
  - check: the error names the source registry, as it does after all mirrors were tried
    match:
      source:
        each: '[error.mirror]'
        where: source.startsWith('quay.io/openshift-release-dev/')
explains: [ignition-token-unknown]
defects: [{ id: OCPBUGS-54720 }]
keywords: [IDMS, ImageDigestMirrorSet, disconnected, OPENSHIFT_IMG_OVERRIDES, multiple mirrors]
examples:
  - name: the release is in the second of two mirrors
    expect: match
    confidence: confirmed
    status: affected
    logs: &logs
      clusters-demo/ignition-server-7c9d8f6b54-q4n8v/ignition-server: |
        {"level":"error","ts":"2026-03-04T10:15:00Z","msg":"Reconciler error","error":"error getting ignition payload: failed to determine if image is manifest listed: failed to retrieve manifest mirror.example.com/a@sha256:11: manifest unknown: manifest unknown"}
    objects:
      - &hosted
        kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { release: { image: 'mirror.example.com/b:4.16.9-x86_64' } }
      - kind: Deployment
        metadata: { name: ignition-server, namespace: clusters-demo }
        spec: { template: { spec: { containers: [{ env: [{ name: OPENSHIFT_IMG_OVERRIDES, value: 'quay.io/art=mirror.example.com/a,quay.io/art=mirror.example.com/b' }] }] } } }
  - name: pasted, where the mirrors cannot be checked
    expect: match
    confidence: likely
    paste: 'error getting ignition payload: failed to download binaries: failed to retrieve manifest mirror.example.com/a@sha256:11: manifest unknown'
  - name: the source has a single mirror
    expect: no-match
    logs: *logs
    objects:
      - *hosted
      - kind: Deployment
        metadata: { name: ignition-server, namespace: clusters-demo }
        spec: { template: { spec: { containers: [{ env: [{ name: OPENSHIFT_IMG_OVERRIDES, value: 'quay.io/art=mirror.example.com/a' }] }] } } }
  - name: the registry refuses the credentials
    expect: no-match
    paste: 'error getting ignition payload: failed to retrieve manifest mirror.example.com/a@sha256:11: unauthorized: authentication required'
