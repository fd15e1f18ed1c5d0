format: 1
id: cert-rotation-conditions-erase-each-other
title: Two certificate rotation controllers keep erasing each other's condition
severity: warning
role: note
mode: configuration
explanation: Both controllers of the control-plane-pki-operator write under one field manager, so each write removes the other's CertRotation condition. The HostedControlPlane's status never settles, and a failing signer can go unseen.
remedy: |
  Confirm by a field manager named exactly `cert-rotation-controller`: `oc get hostedcontrolplane -n {{ cluster.controlPlaneNamespace }} -o yaml --show-managed-fields`
  Move the hosted cluster to a release with the fix.
  On AWS, the HyperShift operator can substitute a fixed build: `oc set env -n hypershift deployment/operator ENABLE_CPO_OVERRIDES=1`
match:
  plane:
    object: { kind: HostedControlPlane }
    # A new control plane writes the two conditions one after the other.
    where: >-
      minorsBetween(cluster.version, '4.18') >= 0 && minutesSince(plane.metadata.creationTimestamp) >= 15.0
      && plane.status.conditions.filter(c, c.type.matches('^CertRotation_(Customer|SRE)AdminKubeconfigSigner_Degraded$')).size() == 1
  survivor:
    each: plane.status.conditions
    where: survivor.type.matches('^CertRotation_(Customer|SRE)AdminKubeconfigSigner_Degraded$')
    quote: survivor.type
defects:
  - id: OCPBUGS-48519
    fixes:
      - { branch: main, since: '4.19', date: 2025-01-29, commit: daebc00cd1, pr: 'https://github.com/openshift/hypershift/pull/5493' }
source: openshift/hypershift control-plane-pki-operator/clienthelpers/conditions.go
examples:
  - name: only one condition is left
    expect: match
    capturedAt: '2025-01-05T10:00:00Z'
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.17.10 } } }
      - kind: HostedControlPlane
        metadata: { name: demo, namespace: clusters-demo, creationTimestamp: '2025-01-05T08:00:00Z' }
        status:
          conditions:
            - { type: CertRotation_SREAdminKubeconfigSigner_Degraded, status: 'False' }
  - name: both are there
    expect: no-match
    capturedAt: '2025-01-05T10:00:00Z'
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.17.10 } } }
      - kind: HostedControlPlane
        metadata: { name: demo, namespace: clusters-demo, creationTimestamp: '2025-01-05T08:00:00Z' }
        status:
          conditions:
            - { type: CertRotation_CustomerAdminKubeconfigSigner_Degraded, status: 'False' }
            - { type: CertRotation_SREAdminKubeconfigSigner_Degraded, status: 'False' }
  - name: the control plane is two minutes old
    expect: no-match
    capturedAt: '2025-01-05T10:00:00Z'
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.17.10 } } }
      - kind: HostedControlPlane
        metadata: { name: demo, namespace: clusters-demo, creationTimestamp: '2025-01-05T09:58:00Z' }
        status:
          conditions:
            - { type: CertRotation_SREAdminKubeconfigSigner_Degraded, status: 'False' }
