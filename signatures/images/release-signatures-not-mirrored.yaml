format: 1
id: release-signatures-not-mirrored
title: The release image is refused, because its sigstore signature was not found
severity: error
explanation: >-
  From 4.21 the cluster's own image policy requires a signature for quay.io/openshift-release-dev/ocp-release. A mirror must
  hold the signatures beside the images, and older mirroring left them out.
remedy: |
  See the policy and the mirrors: `oc get clusterimagepolicies.config.openshift.io,imagedigestmirrorsets.config.openshift.io -o yaml`
  Mirror the release again with its signatures, using a current oc-mirror v2 without --remove-signatures. Do not loosen the policy.
match:
  error:
    contains:
      - quay.io/openshift-release-dev/ocp-release
      - 'Source image rejected: A signature was required, but no signature exists'
source: containers/image signature/policy_eval_sigstore.go
examples:
  - name: the release image
    expect: match
    paste: |
      Failed to pull image "quay.io/openshift-release-dev/ocp-release@sha256:0a1b": SignatureValidationFailed: Source image rejected: A signature was required, but no signature exists
  - name: another image
    expect: no-match
    paste: |
      Failed to pull image "registry.example.com/web:1.2": SignatureValidationFailed: Source image rejected: A signature was required, but no signature exists
