format: 1
id: allowed-cidrs-on-non-load-balancer
title: Allowed CIDR blocks are written to an API server Service that is no load balancer
severity: critical
mode: recurring
confidence: confirmed
explanation: The API server is published by Route or NodePort, yet the operator copies allowedCIDRBlocks into its Service. Kubernetes accepts source ranges only on a LoadBalancer, so the control plane is not reconciled.
remedy: |
  Move the hosted cluster to a release with the fix.
  Until then, removing `spec.networking.apiServer.allowedCIDRBlocks` from the HostedCluster should unblock it (not tried). Restrict access by other means first.
match:
  error:
    contains: [failed to reconcile API server service, "may only be used when `type` is 'LoadBalancer'"]
confirm:
  - check: the HostedCluster sets allowed CIDR blocks
    match:
      hosted:
        object: { kind: HostedCluster }
        where: hosted.spec.?networking.?apiServer.?allowedCIDRBlocks.orValue([]).size() > 0
        quote: hosted.spec.networking.apiServer.allowedCIDRBlocks[0]
recovered:
  contains: [Successfully reconciled, hostedcontrolplane]
  log: { component: control-plane-operator }
defects: [{ id: OCPBUGS-66067 }]
explains:
  - { kind: [HostedCluster, HostedControlPlane, ControlPlaneComponent] }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/kas/service.go
examples:
  - name: the Service is refused for its source ranges
    expect: match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","error":"failed to ensure infrastructure: failed to reconcile API server service: Service \"kube-apiserver\" is invalid: spec.LoadBalancerSourceRanges: Forbidden: may only be used when `type` is 'LoadBalancer'"}
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS }, networking: { apiServer: { allowedCIDRBlocks: [192.0.2.0/24] } } }
        status: { version: { desired: { version: 4.20.3 } } }
    confidence: confirmed
  - name: the Service is refused for its node port
    expect: no-match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","error":"failed to ensure infrastructure: failed to reconcile API server service: Service \"kube-apiserver\" is invalid: spec.ports[0].nodePort: Invalid value: 30443: provided port is already allocated"}
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS }, networking: { apiServer: { allowedCIDRBlocks: [192.0.2.0/24] } } }
        status: { version: { desired: { version: 4.20.3 } } }
