format: 1
id: rollout-waits-for-cloud-network-controller
title: The control plane rollout waits for a cloud network controller that this platform lacks
severity: error
mode: configuration
confidence: confirmed
explanation: >-
  The rollout check of the network operator expects the Deployment cloud-network-config-controller, although only AWS,
  Azure, GCP and OpenStack clusters get one. Networking works, but the control plane version never completes.
remedy: |
  Move the hosted cluster to a release with the fix.
  Confirm that nothing else is waiting: `oc get controlplanecomponents -n {{ cluster.controlPlaneNamespace }}`
match:
  error:
    contains: 'failed to get deployment cloud-network-config-controller: '
    condition: {}
confirm:
  - check: the platform has no cloud network controller
    match:
      hosted:
        object: { kind: HostedCluster }
        where: "!(hosted.spec.platform.type in ['AWS', 'Azure', 'GCP', 'OpenStack'])"
        quote: hosted.spec.platform.type
defects: [{ id: OCPBUGS-83410 }]
explains:
  - { kind: [HostedCluster, HostedControlPlane] }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/v2/cno/component.go
examples:
  - name: KubeVirt never has the Deployment
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: KubeVirt } }
        status: { version: { desired: { version: 4.22.0 } } }
      - kind: ControlPlaneComponent
        metadata: { name: cluster-network-operator, namespace: clusters-demo }
        status:
          conditions:
            - {
                type: RolloutComplete,
                status: 'False',
                reason: WaitingForOperands,
                message: 'failed to get deployment cloud-network-config-controller: Deployment.apps "cloud-network-config-controller" not found',
              }
  - name: on AWS it has yet to be created
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.22.0 } } }
      - kind: ControlPlaneComponent
        metadata: { name: cluster-network-operator, namespace: clusters-demo }
        status:
          conditions:
            - {
                type: RolloutComplete,
                status: 'False',
                reason: WaitingForOperands,
                message: 'failed to get deployment cloud-network-config-controller: Deployment.apps "cloud-network-config-controller" not found',
              }
