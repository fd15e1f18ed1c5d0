format: 1
id: deletion-blocked-by-missing-pull-secret
title: Deleting the HostedCluster is stuck, because its pull secret {{ error.secret }} is already gone
severity: error
mode: recurring
explanation: >-
  The controller that cleans up NodePool Secrets reads the pull secret even while the cluster is being deleted. With the pull
  secret removed first, it fails on every pass and the deletion does not finish.
remedy: |
  Putting the pull secret back until the deletion ends should free it: `oc create secret docker-registry {{ error.secret }} -n {{ cluster.namespace }} --from-file=.dockerconfigjson=FILE`
  Upgrade the HyperShift operator to a build with the fix. Do not remove finalizers, which can leave machines behind.
match:
  error:
    contains: ['cannot get pull secret ', not found]
    regex: 'cannot get pull secret [^/\s]+/(?<secret>[^\s:]+)'
    log: { component: hypershift-operator }
    where: error.kind == 'Secret'
  hosted:
    object: { kind: HostedCluster, in: control-plane }
    where: has(hosted.metadata.deletionTimestamp)
    quote: hosted.metadata.deletionTimestamp
explains:
  - { kind: [HostedCluster, HostedControlPlane, NodePool], in: control-plane }
defects: [{ id: OCPBUGS-77311 }]
source:
  - openshift/hypershift hypershift-operator/controllers/nodepool/secret_janitor.go
  - openshift/hypershift hypershift-operator/controllers/nodepool/nodepool_controller.go
examples:
  - name: the cluster is being deleted
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2026-02-24T10:00:00Z","msg":"Reconciler error","controller":"secret","controllerKind":"Secret","namespace":"clusters-demo","name":"token-workers-1a2b3c4d","error":"cannot get pull secret clusters/demo-pull-secret: Secret \"demo-pull-secret\" not found"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo, deletionTimestamp: '2026-02-24T08:00:00Z' }
    binds: { error.secret: demo-pull-secret }
  - name: the cluster is not being deleted
    expect: no-match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2026-02-24T10:00:00Z","msg":"Reconciler error","controller":"secret","controllerKind":"Secret","namespace":"clusters-demo","name":"token-workers-1a2b3c4d","error":"cannot get pull secret clusters/demo-pull-secret: Secret \"demo-pull-secret\" not found"}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
