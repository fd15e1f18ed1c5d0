format: 1
id: operator-never-caches-multi-arch-metadata
title: The HyperShift operator fetches the same multi-arch image again on every reconcile
severity: warning
role: note
mode: recurring
explanation: >-
  It stored a manifest list's metadata under another digest than it looked it up by, so its cache never hit. That turns
  an occasional registry error into a constant one.
remedy: |
  Upgrade the HyperShift operator, or use a single-architecture release (inferred).
match:
  error:
    contains: failed to look up image metadata for
    oneOf: [from manifest list, in manifest list]
    regex: 'image metadata for (?<image>\S+@sha256:\w+)'
    atLeast: 3
    per: error.image
defects:
  - id: OCPBUGS-53265
    component: hypershift-operator
    axis: operator
    fixes:
      - { branch: '4.18', date: 2025-09-29, pr: 'https://github.com/openshift/hypershift/pull/6858' }
examples:
  - name: one digest is fetched again and again
    expect: match
    events:
      -
        kind: NodePool
        namespace: clusters
        name: pool
        count: 9
        message: 'failed to look up image metadata for quay.io/ocp/art@sha256:11: unable to retrieve source image quay.io/ocp/art@sha256:11 manifest #2 from manifest list: received unexpected HTTP status: 502 Bad Gateway'
  - name: a single-architecture image
    expect: no-match
    events:
      - { kind: NodePool, namespace: clusters, name: pool, count: 9, message: 'failed to look up image metadata for quay.io/ocp/art@sha256:11: received unexpected HTTP status: 502 Bad Gateway' }
