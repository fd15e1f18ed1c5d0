format: 1
id: deletion-blocked-by-paused-capi-cluster
title: Deleting the HostedCluster is stuck, because its Cluster API cluster is still paused
severity: error
mode: configuration
confidence: confirmed
explanation: >-
  Pausing a HostedCluster also pauses its Cluster API cluster, and this HyperShift operator does not undo that on deletion. The
  machines are never removed, so the deletion waits forever.
remedy: |
  Confirm that the deletion is meant, and see which machines it will destroy: `oc get machines.cluster.x-k8s.io -n {{ capi.metadata.namespace }}`
  Only then unpause it: `oc patch clusters.cluster.x-k8s.io -n {{ capi.metadata.namespace }} {{ capi.metadata.name }} --type merge -p '{"spec":{"paused":false} }'`
  Upgrade the HyperShift operator to a build with the fix. Do not remove finalizers, which can leave machines behind.
match:
  hosted:
    object: { kind: HostedCluster, in: control-plane }
    where: has(hosted.spec.pausedUntil) && minutesSince(hosted.metadata.deletionTimestamp) >= 5.0
    quote: hosted.metadata.deletionTimestamp
  pause:
    each: '[hosted.spec.pausedUntil]'
    quote: hosted.spec.pausedUntil
  capi:
    object: { kind: Cluster, group: cluster.x-k8s.io, in: control-plane }
    where: capi.spec.paused == true
    quote: capi.spec.paused
evidence: [capi, hosted, pause]
explains:
  - { kind: [HostedControlPlane, NodePool, Cluster, MachineDeployment, MachineSet, Machine], in: control-plane }
defects: [{ id: OCPBUGS-67234 }]
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
examples:
  - name: deleted while paused
    expect: match
    capturedAt: '2025-12-10T10:00:00Z'
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo, deletionTimestamp: '2025-12-10T08:00:00Z' }
        spec: { pausedUntil: 'true' }
      - apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        metadata: { namespace: clusters-demo, name: demo-x7k2p }
        spec: { paused: true }
  - name: paused, but not being deleted
    expect: no-match
    capturedAt: '2025-12-10T10:00:00Z'
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { pausedUntil: 'true' }
      - apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        metadata: { namespace: clusters-demo, name: demo-x7k2p }
        spec: { paused: true }
  - name: the operator has unpaused it
    expect: no-match
    capturedAt: '2025-12-10T10:00:00Z'
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo, deletionTimestamp: '2025-12-10T08:00:00Z' }
        spec: { pausedUntil: 'true' }
      - apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        metadata: { namespace: clusters-demo, name: demo-x7k2p }
        spec: { paused: false }
