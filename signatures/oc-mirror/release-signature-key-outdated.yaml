format: 1
id: release-signature-key-outdated
title: oc-mirror does not know the key that signed a release
severity: error
confidence: possible
explanation: >-
  Older builds carry a Red Hat release key that does not verify newer signatures. A release that somebody else signed, such
  as OKD's, gives the same error.
remedy: |
  For OpenShift, use a current oc-mirror. For OKD, point OCP_SIGNATURE_URL and OCP_SIGNATURE_VERIFICATION_PK at OKD's signatures and key.
match:
  error:
    contains: '[GenerateReleaseSignatures] invalid signature for'
    excludes: [okd]
defects: [{ id: OCPBUGS-47453 }]
source: openshift/oc-mirror v2/internal/pkg/release/signature.go
examples:
  - name: an OpenShift release
    expect: match
    paste: |
      2025/03/04 10:00:00  [ERROR]  : [GenerateReleaseSignatures] invalid signature for 0a1b image quay.io/openshift-release-dev/ocp-release@sha256:0a1b
  - name: an OKD release
    expect: no-match
    paste: |
      2025/03/04 10:00:00  [ERROR]  : [GenerateReleaseSignatures] invalid signature for 0a1b image quay.io/okd/scos-release@sha256:0a1b
