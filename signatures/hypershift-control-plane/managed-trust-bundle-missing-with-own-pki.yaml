format: 1
id: managed-trust-bundle-missing-with-own-pki
title: Control plane pods need a trust bundle that is not created when PKI reconciliation is off
severity: critical
explanation: openshift-apiserver, oauth-openshift and ingress-operator mount the ConfigMap trusted-ca-bundle-managed. The operator does not create it for a cluster that brings its own PKI, so these pods never start.
remedy: |
  Move the hosted cluster to a release with the fix, in which the volume is optional.
  Confirm that the ConfigMap is missing: `oc get configmap -n {{ cluster.controlPlaneNamespace }} trusted-ca-bundle-managed`
match:
  error:
    contains: '"trusted-ca-bundle-managed" not found'
confirm:
  - check: PKI reconciliation is turned off
    match:
      hosted:
        object: { kind: [HostedCluster, HostedControlPlane] }
        where: "'hypershift.openshift.io/disable-pki-reconciliation' in hosted.metadata.?annotations.orValue({})"
        quote: hosted.metadata.annotations['hypershift.openshift.io/disable-pki-reconciliation']
defects: [{ id: OCPBUGS-52323 }]
source:
  [
    openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/oapi/deployment.go,
    openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/oauth/deployment.go,
    openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/ingressoperator/ingressoperator.go,
  ]
examples:
  - name: the cluster brings its own PKI
    expect: match
    events:
      - {
          kind: Pod,
          namespace: clusters-demo,
          name: oauth-openshift-7c9d-b2x4z,
          reason: FailedMount,
          message: 'MountVolume.SetUp failed for volume "managed-trust-bundle" : configmap "trusted-ca-bundle-managed" not found',
        }
    objects:
      - kind: HostedCluster
        metadata:
          {
            name: demo,
            namespace: clusters,
            annotations: { hypershift.openshift.io/disable-pki-reconciliation: 'true' },
          }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.17.18 } } }
    confidence: likely
  - name: the operator manages the PKI and has yet to write the bundle
    expect: no-match
    events:
      - {
          kind: Pod,
          namespace: clusters-demo,
          name: oauth-openshift-7c9d-b2x4z,
          reason: FailedMount,
          message: 'MountVolume.SetUp failed for volume "managed-trust-bundle" : configmap "trusted-ca-bundle-managed" not found',
        }
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.17.18 } } }
