format: 1
id: image-stream-import-lacks-trust-bundle
title: Image stream imports do not trust a registry, although the cluster has an additional trust bundle
severity: warning
mode: configuration
confidence: possible
explanation: >-
  Imports are made by openshift-apiserver, which releases from before mid-2024 do not give the HostedCluster's additional trust
  bundle, so pods can pull an image that cannot be imported. On a newer release, suspect a bundle that lacks the registry's CA.
remedy: |
  Check that the bundle has the registry's CA: `oc get configmap -n {{ cluster.namespace }} {{ hosted.spec.additionalTrustBundle.name }} -o yaml`
  If it does, move the hosted cluster to a release with the fix, and import again: `oc import-image -n {{ stream.metadata.namespace }} {{ stream.metadata.name }} --all`
  Setting importPolicy.insecure on the tags also works, but turns off certificate checks for them.
match:
  hosted:
    object: { kind: HostedCluster, in: control-plane }
    where: has(hosted.spec.additionalTrustBundle)
    quote: hosted.spec.additionalTrustBundle.name
  stream:
    object: { kind: ImageStream, in: guest }
  tag:
    each: stream.status.tags
  failure:
    each: tag.conditions
    where: "failure.message.contains('x509: certificate signed by unknown authority')"
    quote: failure.message
subject: stream
evidence: [failure, hosted]
defects: [{ id: OCPBUGS-31446 }]
links:
  - https://github.com/openshift/hypershift/blob/main/docs/content/how-to/disconnected/known-issues.md
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/oapi/deployment.go
examples:
  - name: the cluster has a trust bundle
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { additionalTrustBundle: { name: registry-ca } }
    guest:
      objects:
        - kind: ImageStream
          metadata: { namespace: shop, name: web }
          status:
            tags:
              - tag: v1
                conditions:
                  - type: ImportSuccess
                    status: 'False'
                    reason: InternalError
                    message: 'Internal error occurred: registry.example.com/shop/web:v1: Get "https://registry.example.com/v2/": tls: failed to verify certificate: x509: certificate signed by unknown authority'
  - name: no trust bundle was given
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { release: { image: 'quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d' } }
    guest:
      objects:
        - kind: ImageStream
          metadata: { namespace: shop, name: web }
          status:
            tags:
              - tag: v1
                conditions:
                  - type: ImportSuccess
                    status: 'False'
                    reason: InternalError
                    message: 'Internal error occurred: registry.example.com/shop/web:v1: Get "https://registry.example.com/v2/": tls: failed to verify certificate: x509: certificate signed by unknown authority'
