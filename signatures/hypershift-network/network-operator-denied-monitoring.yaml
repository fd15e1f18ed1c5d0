format: 1
id: network-operator-denied-monitoring
title: With a third-party network, the network operator may not write its monitoring objects
severity: error
mode: recurring
explanation: >-
  The network operator gets rights to ServiceMonitors and PrometheusRules only when the cluster uses OVNKubernetes. It
  cannot apply its manifests and stays degraded.
remedy: Move the hosted cluster to a release with the fix by setting `spec.release.image` on the HostedCluster. Edits to the Role are reverted.
match:
  error:
    contains: [is forbidden, ':cluster-network-operator']
    oneOf: [servicemonitors, prometheusrules]
confirm:
  - check: the network type is not OVNKubernetes
    match:
      hosted:
        object: { kind: HostedCluster }
        where: hosted.spec.networking.networkType != 'OVNKubernetes'
        quote: hosted.spec.networking.networkType
defects: [{ id: OCPBUGS-54178 }]
explains:
  - { kind: ClusterOperator, name: network }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/cno/clusternetworkoperator.go
examples:
  - name: the network type is Calico
    expect: match
    logs:
      clusters-demo/cluster-network-operator-6d5f7c9b8-x2k4q/cluster-network-operator: |
        E0105 10:00:00.000000       1 apply.go:120] servicemonitors.monitoring.coreos.com "monitor-multus-admission-controller" is forbidden: User "system:serviceaccount:clusters-demo:cluster-network-operator" cannot patch resource "servicemonitors"
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS }, networking: { networkType: Calico } }
        status: { version: { desired: { version: 4.18.5 } } }
  - name: with OVN-Kubernetes the Role has these rights
    expect: no-match
    logs:
      clusters-demo/cluster-network-operator-6d5f7c9b8-x2k4q/cluster-network-operator: |
        E0105 10:00:00.000000       1 apply.go:120] servicemonitors.monitoring.coreos.com "monitor-multus-admission-controller" is forbidden: User "system:serviceaccount:clusters-demo:cluster-network-operator" cannot patch resource "servicemonitors"
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS }, networking: { networkType: OVNKubernetes } }
        status: { version: { desired: { version: 4.18.5 } } }
