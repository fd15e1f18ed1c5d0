format: 1
id: nodepool-auto-repair-off-after-restore
title: Auto-repair has been off since the restore, because the NodePool reports ignitionNotReached
severity: warning
mode: configuration
explanation: >-
  The restore made a new token Secret without the mark that a node has fetched its ignition, and running nodes never fetch it
  again. The nodes are fine, but no MachineHealthCheck is created, so a failed one will not be replaced.
remedy: |
  Find the pool's current token Secret: `oc get secret -n {{ cluster.controlPlaneNamespace }} -o name | grep token-`
  Marking it should turn auto-repair on: `oc annotate secret -n {{ cluster.controlPlaneNamespace }} TOKEN_SECRET hypershift.openshift.io/ignition-reached=True`
  Upgrade the HyperShift operator to a build with the fix before the next restore.
match:
  pool:
    object: { kind: NodePool, in: control-plane }
    where: >-
      pool.spec.?management.?autoRepair.orValue(false)
      && pool.condition('ReachedIgnitionEndpoint').reason == 'ignitionNotReached'
      && pool.condition('Ready').status == 'True' && pool.status.replicas > 0
      && pool.condition('ValidGeneratedPayload').status != 'False'
    quote: pool.condition('ReachedIgnitionEndpoint').reason
  hosted:
    any:
      - object: { kind: HostedCluster, in: control-plane }
        where: "'hypershift.openshift.io/restored-from-backup' in hosted.metadata.annotations"
        quote: hosted.metadata.annotations['hypershift.openshift.io/restored-from-backup']
      - condition: { kind: HostedCluster, type: HostedClusterRestoredFromBackup, status: 'True' }
defects: [{ id: OCPBUGS-77621 }]
source: openshift/hypershift hypershift-operator/controllers/nodepool/token.go
examples:
  - name: the cluster carries the restore annotation
    expect: match
    objects:
      - kind: HostedCluster
        metadata:
          namespace: clusters
          name: demo
          annotations: { hypershift.openshift.io/restored-from-backup: 'true' }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo, management: { autoRepair: true } }
        status:
          replicas: 2
          conditions:
            - { type: ReachedIgnitionEndpoint, status: 'False', reason: ignitionNotReached }
            - { type: Ready, status: 'True' }
  - name: a condition has replaced the annotation
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        status:
          conditions:
            - { type: HostedClusterRestoredFromBackup, status: 'True', reason: RecoveryFinished }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo, management: { autoRepair: true } }
        status:
          replicas: 2
          conditions:
            - { type: ReachedIgnitionEndpoint, status: 'False', reason: ignitionNotReached }
            - { type: Ready, status: 'True' }
  - name: the cluster was never restored
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        status: { conditions: [{ type: Available, status: 'True', reason: AsExpected }] }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo, management: { autoRepair: true } }
        status:
          replicas: 2
          conditions:
            - { type: ReachedIgnitionEndpoint, status: 'False', reason: ignitionNotReached }
            - { type: Ready, status: 'True' }
  - name: the pool has no nodes
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata:
          namespace: clusters
          name: demo
          annotations: { hypershift.openshift.io/restored-from-backup: 'true' }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo, management: { autoRepair: true } }
        status:
          replicas: 0
          conditions:
            - { type: ReachedIgnitionEndpoint, status: 'False', reason: ignitionNotReached }
            - { type: Ready, status: 'False' }
