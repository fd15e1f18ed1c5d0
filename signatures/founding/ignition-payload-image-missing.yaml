format: 1
id: ignition-payload-image-missing
title: An image that the ignition payload needs is missing from {{ error.repository }}
severity: critical
explanation: >-
  The ignition server fetches the machine-config image of the NodePool's release to build the payload. The registry does
  not have it: the release was mirrored only in part, or has been pruned.
remedy: |
  Confirm that it is missing: `oc image info {{ error.repository }}@{{ error.digest }}`
  If it is, mirror the NodePool's release again, in full. The ignition server retries by itself.
match:
  error:
    contains: [error getting ignition payload, failed to retrieve manifest, manifest unknown]
    regex: 'failed to retrieve manifest (?<repository>[^\s@]+)@(?<digest>sha256:\w+)'
explains: [ignition-token-unknown]
source: openshift/hypershift ignition-server/controllers/tokensecret_controller.go
examples:
  - name: the only mirror lacks the image
    expect: match
    binds: { error.repository: mirror.example.com/ocp }
    paste: 'error getting ignition payload: failed to determine if image is manifest listed: failed to retrieve manifest mirror.example.com/ocp@sha256:11: manifest unknown'
  - name: the registry is not trusted
    expect: no-match
    paste: 'error getting ignition payload: failed to retrieve manifest mirror.example.com/ocp@sha256:11: x509: certificate signed by unknown authority'
