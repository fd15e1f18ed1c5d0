format: 1
id: image-signature-rejected
title: An image fails signature verification
severity: error
explanation: >-
  The node's policy demands a signature that is missing or was made with another key. Mirroring often copies images
  without their signatures.
remedy: |
  See which policy covers the image: `oc get clusterimagepolicies.config.openshift.io,imagepolicies.config.openshift.io -A`, and `/etc/containers/policy.json` on the node.
  Sign the image with the expected key, or mirror it again together with its signatures.
match:
  error:
    oneOf:
      - 'Source image rejected: '
      - 'SignatureValidationFailed: '
      - A signature was required, but no signature exists
    excludes:
      - rejected by policy
recovered:
  contains: Successfully pulled image
source:
  - containers/image copy/single.go
  - containers/image signature/policy_eval_sigstore.go
keywords: [sigstore, cosign, ClusterImagePolicy]
examples:
  - name: no signature
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Failed to pull image "registry.example.com/shop/web:1.4": SignatureValidationFailed: Source image rejected: A signature was required, but no signature exists'
  - name: the whole registry is rejected
    expect: no-match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": Source image rejected: Running image docker://registry.example.com/shop/web:1.4 is rejected by policy.'
