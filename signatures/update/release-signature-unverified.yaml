format: 1
id: release-signature-unverified
title: The update does not start, because the release image's signature cannot be verified
severity: error
explanation: >-
  The cluster version operator found no trusted signature for the release. A disconnected cluster needs the signature
  as a ConfigMap, an image named by tag can never be verified, and nightly builds are not signed for production.
remedy: |
  Read which image was asked for, and what each signature store answered: `oc get clusterversion version -o yaml`
  If it is named by tag, ask for it by digest. If a store could not be reached, check the proxy and firewall.
  In a disconnected cluster, apply the signature that oc-mirror wrote: `oc apply -f SIGNATURE_CONFIGMAP`
  Avoid `--force`, which skips every other check too.
match:
  error:
    contains: The update cannot be verified
recovered:
  contains: Payload loaded version=
explains:
  - { kind: ClusterVersion }
source:
  - openshift/cluster-version-operator pkg/cvo/updatepayload.go
  - openshift/library-go pkg/verify/verify.go
keywords: [ImageVerificationFailed, ReleaseAccepted, keyrings]
examples:
  - name: the signature was not mirrored
    expect: match
    paste: |
      Retrieving payload failed version="4.16.9" image="registry.example.com/ocp/release@sha256:0a1b" failure=The update cannot be verified: unable to verify sha256:0a1b against keyrings: verifier-public-key-redhat
  - name: the update was forced
    expect: no-match
    paste: |
      Target release version="4.16.9" image="registry.example.com/ocp/release@sha256:0a1b" cannot be verified, but continuing anyway because the update was forced: unable to verify sha256:0a1b against keyrings
