format: 1
id: custom-kubeconfig-secret-deadlock
title: The HyperShift operator is stuck on a custom kubeconfig Secret that was never created
severity: critical
mode: recurring
confidence: confirmed
explanation: >-
  The control plane operator announced the kubeconfig for spec.kubeAPIServerDNSName before creating it. The HyperShift operator
  fails on the missing Secret before it would update the control plane operator, so each waits for the other. It typically
  follows a change of release image during the first install.
remedy: |
  Upgrade the HyperShift operator to a build with the fix; the control plane operator's half comes with the hosted release.
  See what kept the Secret from being made: `oc logs -n {{ cluster.controlPlaneNamespace }} deploy/control-plane-operator --tail=50`
match:
  error:
    contains: [failed to get controlplane custom external kubeconfig secret, not found]
confirm:
  - check: the cluster has a custom API server name
    optional: true
    match:
      hosted:
        object: { kind: HostedCluster, in: control-plane }
        where: has(hosted.spec.kubeAPIServerDNSName)
        quote: hosted.spec.kubeAPIServerDNSName
explains:
  - { kind: [HostedCluster, HostedControlPlane, NodePool], in: control-plane }
defects:
  - id: OCPBUGS-78185
    component: hypershift-operator
    axis: operator
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
examples:
  - name: the Secret is missing
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2026-03-09T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"failed to get controlplane custom external kubeconfig secret \"clusters-demo/custom-admin-kubeconfig\": Secret \"custom-admin-kubeconfig\" not found"}
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        spec: { kubeAPIServerDNSName: api.demo.example.com }
    confidence: confirmed
  - name: the read was cancelled
    expect: no-match
    paste: 'failed to get controlplane custom external kubeconfig secret "clusters-demo/custom-admin-kubeconfig": context canceled'
