format: 1
id: nodepool-ignition-condition-stale-after-restore
title: The NodePool's ignitionNotReached is a leftover of the restore; its nodes are ready
severity: info
role: note
mode: configuration
explanation: >-
  The restore lost the record that a node had fetched its ignition. This pool does not use auto-repair, the only feature that
  waits for that record, so nothing is affected.
remedy: Nothing to do. The condition turns True when the next new node boots.
match:
  pool:
    object: { kind: NodePool, in: control-plane }
    where: >-
      !pool.spec.?management.?autoRepair.orValue(false)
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
  - name: a restored pool without auto-repair
    expect: match
    objects:
      - kind: HostedCluster
        metadata:
          namespace: clusters
          name: demo
          annotations: { hypershift.openshift.io/restored-from-backup: 'true' }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo, management: { autoRepair: false } }
        status:
          replicas: 2
          conditions:
            - { type: ReachedIgnitionEndpoint, status: 'False', reason: ignitionNotReached }
            - { type: Ready, status: 'True' }
  - name: auto-repair is wanted, so it does harm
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
          replicas: 2
          conditions:
            - { type: ReachedIgnitionEndpoint, status: 'False', reason: ignitionNotReached }
            - { type: Ready, status: 'True' }
