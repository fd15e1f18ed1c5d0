format: 1
id: release-download-failed
title: The update does not start, because the release image cannot be downloaded
severity: error
confidence: possible
explanation: >-
  The cluster version operator runs a `version-*` pod on a control plane node to unpack the release, and that pod did
  not finish. Usually the image is not mirrored or cannot be pulled.
remedy: |
  See why the pod failed: `oc get pods,events -n openshift-cluster-version`
  Check the image with the cluster's pull secret: `oc adm release info IMAGE`. To withdraw the request, run `oc adm upgrade --clear`.
match:
  error:
    contains: Unable to download and prepare the update
recovered:
  contains: Payload loaded version=
explainedBy:
  - { kind: Pod, namespace: openshift-cluster-version, name: version-* }
  - image-missing-from-mirror
  - image-registry-unreachable
  - image-registry-certificate-rejected
  - proxy-refuses-destination
  - proxy-unreachable
source: openshift/cluster-version-operator pkg/cvo/updatepayload.go
keywords: [RetrievePayload, ReleaseAccepted]
examples:
  - name: the pod ran out of time
    expect: match
    paste: |
      Retrieving payload failed version="4.16.9" image="registry.example.com/ocp/release@sha256:0a1b" failure=Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded"
  - name: the signature is missing
    expect: no-match
    paste: |
      Retrieving payload failed version="4.16.9" image="registry.example.com/ocp/release@sha256:0a1b" failure=The update cannot be verified: unable to locate a valid signature for one or more sources
