format: 1
id: ignition-failure-floods-api-server
title: This ignition server patches the token Secret again after every failed payload
severity: info
role: note
mode: configuration
confidence: possible
explanation: >-
  Builds that write "Failed to generate payload" with a capital F repeat the same patch on each failure, which can load the
  management API server. That is not why the payload fails: the reason is the rest of the message.
remedy: |
  Fix the payload error first, which also ends the patching.
  Move the hosted cluster to a release with the fix when convenient.
match:
  pool:
    object: { kind: NodePool, in: control-plane }
    where: "pool.condition('ValidGeneratedPayload').message.startsWith('Failed to generate payload: ')"
    quote: pool.condition('ValidGeneratedPayload').message
defects: [{ id: OCPBUGS-42320 }]
source: openshift/hypershift ignition-server/controllers/tokensecret_controller.go
examples:
  - name: the wording of an unfixed build
    expect: match
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo }
        status:
          conditions:
            - type: ValidGeneratedPayload
              status: 'False'
              reason: InvalidConfig
              message: 'Failed to generate payload: error getting ignition payload: pull secret does not match hash'
  - name: the wording of a fixed build
    expect: no-match
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo }
        status:
          conditions:
            - type: ValidGeneratedPayload
              status: 'False'
              reason: InvalidConfig
              message: 'failed to generate payload: error getting ignition payload: pull secret does not match hash'
