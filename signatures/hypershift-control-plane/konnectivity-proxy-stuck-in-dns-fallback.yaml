format: 1
id: konnectivity-proxy-stuck-in-dns-fallback
title: The konnectivity proxy keeps bypassing the tunnel for guest DNS queries
severity: error
mode: recurring
explanation: After one failed look-up the proxy sidecar stops using the tunnel, even for queries to the guest's DNS service, which it cannot reach any other way. Each query then takes most of a minute to time out, which slows logins and webhooks.
remedy: |
  Check that guest DNS itself works: `oc get pods -n openshift-dns` in the guest cluster.
  Move the hosted cluster to a release with the fix.
match:
  error:
    contains: failed to look up address from guest cluster
    log: {}
    atLeast: 3
  fallback:
    contains: Fallback to management cluster resolution
    log: {}
confirm:
  - check: the cluster has had ready workers for a while
    match:
      pool:
        object: { kind: NodePool }
        where: pool.status.?replicas.orValue(0.0) > 0.0 && pool.condition('Ready').status == 'True' && minutesSince(pool.condition('Ready').lastTransitionTime) >= 15.0
        quote: pool.status.replicas
defects:
  - id: OCPBUGS-61296
    aliases: [OCPBUGS-63639, OCPBUGS-63640]
    component: control-plane-operator
    axis: release
    fixes:
      - { branch: main, since: '4.21', date: 2025-10-24, commit: 7a63e46b0d, pr: 'https://github.com/openshift/hypershift/pull/7087' }
explainedBy:
  - { kind: ClusterOperator, name: dns }
  - { kind: Pod, name: 'konnectivity-agent-*' }
source: openshift/hypershift support/konnectivityproxy/resolver.go
examples:
  - name: look-ups fail although the workers are ready
    expect: match
    logs:
      clusters-demo/oauth-openshift-6d5f7c9b8-x2k4q/konnectivity-proxy-socks5: |
        {"level":"error","ts":"2025-10-05T10:00:00Z","msg":"failed to look up address from guest cluster","error":"lookup idp.example.com: i/o timeout"}
        {"level":"error","ts":"2025-10-05T10:03:00Z","msg":"failed to look up address from guest cluster","error":"lookup idp.example.com: i/o timeout"}
        {"level":"error","ts":"2025-10-05T10:06:00Z","msg":"failed to look up address from guest cluster","error":"lookup idp.example.com: i/o timeout"}
        {"level":"info","ts":"2025-10-05T10:06:00Z","msg":"Fallback to management cluster resolution"}
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.17.30 } } }
      - kind: NodePool
        metadata: { name: workers, namespace: clusters }
        spec: { clusterName: demo }
        status:
          { replicas: 2, conditions: [{ type: Ready, status: 'True', lastTransitionTime: '2025-10-05T08:00:00Z' }] }
    status: affected
  - name: there are no workers to answer yet
    expect: no-match
    logs:
      clusters-demo/oauth-openshift-6d5f7c9b8-x2k4q/konnectivity-proxy-socks5: |
        {"level":"error","ts":"2025-10-05T10:00:00Z","msg":"failed to look up address from guest cluster","error":"lookup idp.example.com: i/o timeout"}
        {"level":"error","ts":"2025-10-05T10:03:00Z","msg":"failed to look up address from guest cluster","error":"lookup idp.example.com: i/o timeout"}
        {"level":"error","ts":"2025-10-05T10:06:00Z","msg":"failed to look up address from guest cluster","error":"lookup idp.example.com: i/o timeout"}
        {"level":"info","ts":"2025-10-05T10:06:00Z","msg":"Fallback to management cluster resolution"}
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.17.30 } } }
      - kind: NodePool
        metadata: { name: workers, namespace: clusters }
        spec: { clusterName: demo }
        status:
          { replicas: 0, conditions: [{ type: Ready, status: 'False', lastTransitionTime: '2025-10-05T08:00:00Z' }] }
