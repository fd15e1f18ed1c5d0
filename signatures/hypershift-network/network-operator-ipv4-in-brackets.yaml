format: 1
id: network-operator-ipv4-in-brackets
title: The network operator's kubeconfig puts an IPv4 address in brackets, which Go rejects
severity: critical
mode: recurring
explanation: The init container rewrite-config always writes the management API server's address in brackets. Go 1.24.8 and later allow those only around IPv6 addresses, so the network operator cannot start and the guest gets no pod network.
remedy: Move the hosted cluster to a release with the fix by setting `spec.release.image` on the HostedCluster. Edits to the Deployment are reverted.
match:
  error:
    oneOf: ['host must be a URL or a host:port pair', invalid IP-literal]
    regex: 'https://\[[^\s:\]]+\]:'
confirm:
  - check: rewrite-config adds the brackets to every address
    match:
      workload:
        object: { kind: [Deployment, Pod], name: 'cluster-network-operator*', in: control-plane }
      rewrite:
        each: workload.initContainers()
      script:
        each: rewrite.?command.orValue([]) + rewrite.?args.orValue([])
        where: script.contains('https://[${KUBERNETES_SERVICE_HOST}]') && !script.contains('https://${KUBERNETES_SERVICE_HOST}')
        quote: script
defects:
  - id: OCPBUGS-72411
    fixes:
      - { branch: main, since: '4.22', date: 2026-01-09, commit: d0551e4333, pr: 'https://github.com/openshift/hypershift/pull/7447' }
      - { branch: '4.21', date: 2026-01-12, commit: 6fb603c54b, pr: 'https://github.com/openshift/hypershift/pull/7452' }
      - { branch: '4.20', date: 2026-01-12, commit: 02e17b461f, pr: 'https://github.com/openshift/hypershift/pull/7461' }
      - { branch: '4.15', date: 2026-04-30, commit: 4f79410a36, pr: 'https://github.com/openshift/hypershift/pull/8308' }
      - { branch: '4.14', date: 2026-05-05, commit: fc3b4919f8, pr: 'https://github.com/openshift/hypershift/pull/8370' }
explains:
  - { kind: [Deployment, Pod], name: 'cluster-network-operator*', in: control-plane }
  - { kind: ClusterOperator, name: network }
  - node-network-plugin-not-ready
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/v2/assets/cluster-network-operator/deployment.yaml
examples:
  - name: the address is rejected
    expect: match
    logs:
      clusters-demo/cluster-network-operator-6d5f7c9b8-x2k4q/cluster-network-operator: |
        F0105 10:00:00.000000       1 main.go:61] host must be a URL or a host:port pair: "https://[192.0.2.1]:443"
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: Deployment
        metadata: { name: cluster-network-operator, namespace: clusters-demo }
        spec:
          template:
            spec:
              initContainers:
                - {
                    name: rewrite-config,
                    args: [-c, 'kubectl config set clusters.default.server https://[${KUBERNETES_SERVICE_HOST}]:443'],
                  }
  - name: a build with older Go accepts the same address
    expect: no-match
    logs:
      clusters-demo/cluster-network-operator-6d5f7c9b8-x2k4q/rewrite-config: |
        + kubectl config set clusters.default.server 'https://[192.0.2.1]:443'
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: Deployment
        metadata: { name: cluster-network-operator, namespace: clusters-demo }
        spec:
          template:
            spec:
              initContainers:
                - {
                    name: rewrite-config,
                    args: [-c, 'kubectl config set clusters.default.server https://[${KUBERNETES_SERVICE_HOST}]:443'],
                  }
