format: 1
id: ignition-payload-too-large-for-secret
title: The ignition payload of an in-place NodePool is too large for its token Secret
severity: error
mode: recurring
explanation: >-
  For in-place updates the ignition server stores the whole payload in the token Secret, and this build does not compress it.
  Large machine configs or trust bundles take it past the 1 MiB limit of a Secret, and the pool cannot update.
remedy: |
  Move the hosted cluster to a release with the fix, which compresses the payload.
  Until then, try shrinking the trust bundles or the pool's configs: `oc get nodepools.hypershift.openshift.io -n {{ cluster.namespace }} -o custom-columns=NAME:.metadata.name,CONFIG:.spec.config`
match:
  error:
    contains: 'failed to patch tokenSecret with payload content: '
    regex: '[Tt]oo (?:long|large)'
confirm:
  - check: a NodePool is updated in place
    match:
      pool:
        object: { kind: NodePool, in: control-plane }
        where: pool.spec.management.upgradeType == 'InPlace'
        quote: pool.spec.management.upgradeType
explains:
  - ignition-token-unknown
  - { kind: [NodePool, MachineDeployment, MachineSet, Machine, HostedCluster], in: control-plane }
defects:
  - id: OCPBUGS-58061
    component: ignition-server
source: openshift/hypershift ignition-server/controllers/tokensecret_controller.go
examples:
  - name: an in-place pool passes the limit
    expect: match
    logs:
      clusters-demo/ignition-server-5d8c7b9f4-q7w2n/ignition-server: |
        {"level":"error","ts":"2025-06-24T10:00:00Z","msg":"Reconciler error","controller":"secret","controllerKind":"Secret","namespace":"clusters-demo","name":"token-workers-1a2b3c4d","error":"failed to patch tokenSecret with payload content: Secret \"token-workers-1a2b3c4d\" is invalid: data: Too long: must have at most 1048576 bytes"}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo, management: { upgradeType: InPlace } }
    confidence: likely
  - name: the patch meets a deleted Secret
    expect: no-match
    paste: 'failed to patch tokenSecret with payload content: secrets "token-workers-1a2b3c4d" not found'
