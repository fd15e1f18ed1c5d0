format: 1
id: registry-fails-image-metadata-lookups
title: The registry {{ error.registry }} keeps failing HyperShift's image look-ups
severity: error
mode: recurring
explanation: >-
  Server errors, timeouts and empty answers are one fault, in the registry or in a proxy before it; the dump cannot say
  which. Running nodes are unaffected, but changes to NodePools are delayed.
remedy: |
  Check the status of {{ error.registry }}, and the logs of any proxy between it and the management cluster.
  To depend on it less, serve the release from a nearby mirror, or use a single-architecture release.
match:
  error:
    any:
      - contains: failed to look up image metadata for
        oneOf: ['unexpected HTTP status: 50', 'does not support v2 API (got 50']
        regex: &registry 'image metadata for (?<registry>[^/\s]+)/'
      - contains: failed to look up image metadata for
        oneOf:
          - Client.Timeout exceeded while awaiting headers
          - unexpected end of JSON input
          - e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
        excludes: while waiting for connection
        regex: *registry
source: openshift/hypershift hypershift-operator/controllers/nodepool/nodepool_controller.go
keywords: [502 Bad Gateway, ReconcileError, NodePool, content integrity error]
examples:
  - name: a bad gateway
    expect: match
    binds: { error.registry: quay.io }
    events:
      - kind: NodePool
        namespace: clusters
        name: pool
        reason: ReconcileError
        message: 'failed to detect CPO capabilities: failed to look up image metadata for quay.io/ocp/art@sha256:11: failed to obtain root manifest for quay.io/ocp/art@sha256:11: received unexpected HTTP status: 502 Bad Gateway'
  - name: an empty answer, whose digest is that of no bytes
    expect: match
    paste: 'failed to look up image metadata for quay.io/ocp/art@sha256:11: content integrity error: the image configuration retrieved with digest sha256:22 does not match the digest calculated from the content sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855'
  - name: the credentials are refused, which fails every time
    expect: no-match
    paste: 'failed to look up image metadata for quay.io/ocp/art@sha256:11: failed to obtain root manifest for quay.io/ocp/art@sha256:11: unauthorized: authentication required'
