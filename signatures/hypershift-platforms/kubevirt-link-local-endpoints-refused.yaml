format: 1
id: kubevirt-link-local-endpoints-refused
title: Link-local VM addresses make the API server refuse the guest's EndpointSlices
severity: error
mode: recurring
confidence: confirmed
explanation: The hosted-cluster-config-operator copies every address of a VM into the EndpointSlices behind the guest's ingress and load balancers. A link-local one is refused, and the remaining Services are skipped, so they get no endpoints.
remedy: |
  Move the hosted cluster to a release with the fix.
  See which Services are affected: `oc get endpointslices -n {{ cluster.controlPlaneNamespace }}`
match:
  error:
    contains:
      [failed reconciling kubevirt infra passthrough service endpoint slices, may not be in the link-local range]
defects: [{ id: OCPBUGS-83604 }]
explains:
  - { kind: ClusterOperator, name: [ingress, console] }
source: openshift/hypershift control-plane-operator/hostedclusterconfigoperator/controllers/machine/machine.go
examples:
  - name: a link-local address is refused
    expect: match
    logs:
      clusters-demo/hosted-cluster-config-operator-6d5f7c9b8-x2k4q/hosted-cluster-config-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"machine","error":"failed reconciling kubevirt infra passthrough service endpoint slices: EndpointSlice.discovery.k8s.io \"ingress-b2x4z-ipv6\" is invalid: endpoints[0].addresses[0]: Invalid value: \"fe80::1\": may not be in the link-local range (169.254.0.0/16, fe80::/10)"}
  - name: the write merely times out
    expect: no-match
    logs:
      clusters-demo/hosted-cluster-config-operator-6d5f7c9b8-x2k4q/hosted-cluster-config-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"machine","error":"failed reconciling kubevirt infra passthrough service endpoint slices: context deadline exceeded"}
