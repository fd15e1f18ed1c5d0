format: 1
id: image-content-sources-over-limit
title: The HostedControlPlane is refused for having more than 25 image content sources or mirrors
severity: critical
mode: recurring
confidence: possible
explanation: >-
  The HostedCluster accepts more entries in spec.imageContentSources than this version of the HostedControlPlane CRD does, so
  the HyperShift operator cannot create or update the control plane.
remedy: |
  Upgrade the HyperShift operator with its CRDs to a build with the fix, which allows 255.
  Or merge the entries into 25 or fewer, which rolls the nodes: `oc edit hostedcluster -n {{ cluster.namespace }}`
match:
  error:
    contains: ['failed to reconcile hostedcontrolplane: ', imageContentSources, must have at most 25 items]
explains:
  - { kind: [HostedCluster, HostedControlPlane, NodePool], in: control-plane }
defects: [{ id: OCPBUGS-57957 }]
source:
  - openshift/hypershift api/hypershift/v1beta1/hosted_controlplane.go
  - openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
examples:
  - name: 31 sources
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2025-06-24T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"failed to reconcile hostedcontrolplane: HostedControlPlane.hypershift.openshift.io \"demo\" is invalid: spec.imageContentSources: Too many: 31: must have at most 25 items"}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
  - name: another list is too long
    expect: no-match
    paste: 'failed to reconcile hostedcontrolplane: HostedControlPlane.hypershift.openshift.io "demo" is invalid: spec.platform.aws.resourceTags: Too many: 31: must have at most 25 items'
