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
defects:
  - id: OCPBUGS-42320
    url: https://redhat.atlassian.net/browse/OCPBUGS-42320
    aliases: [OCPBUGS-45960, OCPBUGS-47533, OCPBUGS-50557, OCPBUGS-50867, OCPBUGS-53433]
    component: ignition-server
    axis: release
    fixes:
      - branch: main
        since: '4.19'
        date: 2024-12-09
        commit: '3809728fdb'
        pr: 'https://github.com/openshift/hypershift/pull/5220'
      - branch: '4.18'
        date: 2024-12-23
        commit: '8efbafe1d8'
        pr: 'https://github.com/openshift/hypershift/pull/5263'
      - branch: '4.17'
        date: 2025-02-10
        commit: '623e8795bf'
        pr: 'https://github.com/openshift/hypershift/pull/5332'
      - branch: '4.16'
        date: 2025-02-14
        commit: '24a0c5d4bc'
        pr: 'https://github.com/openshift/hypershift/pull/5599'
      - branch: '4.15'
        date: 2025-03-20
        commit: 'acd6b19206'
        pr: 'https://github.com/openshift/hypershift/pull/5633'
      - branch: '4.14'
        date: 2025-04-04
        commit: '133eca4614'
        pr: 'https://github.com/openshift/hypershift/pull/5878'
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
