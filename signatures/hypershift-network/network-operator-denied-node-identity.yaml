format: 1
id: network-operator-denied-node-identity
title: With a third-party network, the network operator may not manage network-node-identity
severity: error
mode: recurring
explanation: This build grants the rights for network-node-identity only when the network type is Calico. With any other third-party network the operator is refused and stays degraded.
remedy: Move the hosted cluster to a release with the fix by setting `spec.release.image` on the HostedCluster. Edits to the Role are reverted.
match:
  error:
    contains: [is forbidden, ':cluster-network-operator']
    oneOf: [network-node-identity, ovnkube-identity-cm]
    excludes: [servicemonitors, prometheusrules]
  hosted:
    object: { kind: HostedCluster }
    where: hosted.spec.networking.networkType == 'Other'
    quote: hosted.spec.networking.networkType
defects:
  - id: OCPBUGS-26977
    aliases: [OCPBUGS-28249]
    fixes:
      - { branch: '4.14', date: 2024-01-31, commit: 37be02124b, pr: 'https://github.com/openshift/hypershift/pull/3485' }
explains:
  - { kind: ClusterOperator, name: network }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/cno/clusternetworkoperator.go
examples:
  - name: the network type is Other
    expect: match
    logs:
      clusters-demo/cluster-network-operator-6d5f7c9b8-x2k4q/cluster-network-operator: |
        E0105 10:00:00.000000       1 apply.go:120] configmaps "ovnkube-identity-cm" is forbidden: User "system:serviceaccount:clusters-demo:cluster-network-operator" cannot patch resource "configmaps"
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS }, networking: { networkType: Other } }
        status: { version: { desired: { version: 4.14.8 } } }
  - name: with OVN-Kubernetes the Role is a different one
    expect: no-match
    logs:
      clusters-demo/cluster-network-operator-6d5f7c9b8-x2k4q/cluster-network-operator: |
        E0105 10:00:00.000000       1 apply.go:120] configmaps "ovnkube-identity-cm" is forbidden: User "system:serviceaccount:clusters-demo:cluster-network-operator" cannot patch resource "configmaps"
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS }, networking: { networkType: OVNKubernetes } }
        status: { version: { desired: { version: 4.14.8 } } }
