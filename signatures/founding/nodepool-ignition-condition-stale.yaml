format: 1
id: nodepool-ignition-condition-stale
title: ReachedIgnitionEndpoint=False means nothing here, as the NodePool has its nodes
severity: info
role: note
mode: configuration
explanation: >-
  The condition only says whether the current token was used, and running nodes never ask again. On the Agent platform,
  providers before MCE 2.5 also left out the headers that set it. Its one effect is that auto-repair stays off.
remedy: |
  Nothing, unless the NodePool has `autoRepair: true`; then no MachineHealthCheck exists until a new node joins.
match:
  pool:
    object: { kind: NodePool }
    where: >-
      pool.condition('ReachedIgnitionEndpoint').reason == 'ignitionNotReached' && pool.condition('Ready').status == 'True'
      && pool.?spec.?replicas.orValue(1.0) > 0.0
    quote: pool.condition('ReachedIgnitionEndpoint').reason
unless:
  - check: the cluster was restored from a backup
    match:
      hosted:
        object: { kind: HostedCluster }
        where: >-
          hosted.annotation('hypershift.openshift.io/restored-from-backup') != ''
          || hosted.condition('HostedClusterRestoredFromBackup').status == 'True'
links: [https://github.com/openshift/cluster-api-provider-agent/pull/97]
keywords: [ignitionNotReached, MGMT-16709]
examples:
  - name: every node is ready
    expect: match
    objects:
      - kind: NodePool
        metadata: { name: pool, namespace: clusters }
        status: { conditions: [{ type: ReachedIgnitionEndpoint, status: 'False', reason: ignitionNotReached }, { type: Ready, status: 'True' }] }
  - name: the nodes are missing
    expect: no-match
    objects:
      - kind: NodePool
        metadata: { name: pool, namespace: clusters }
        status: { conditions: [{ type: ReachedIgnitionEndpoint, status: 'False', reason: ignitionNotReached }, { type: Ready, status: 'False' }] }
