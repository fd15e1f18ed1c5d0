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
defects:
  - id: OCPBUGS-83604
    url: https://redhat.atlassian.net/browse/OCPBUGS-83604
    aliases: [OCPBUGS-83709, OCPBUGS-83710, OCPBUGS-83711]
    component: hosted-cluster-config-operator
    axis: release
    fixes:
      - {
          branch: main,
          since: '4.23',
          date: 2026-04-17,
          commit: '1d9c83c385',
          pr: 'https://github.com/openshift/hypershift/pull/8264',
        }
      - {
          branch: '4.22',
          date: 2026-05-05,
          commit: '92fec1fb8d',
          pr: 'https://github.com/openshift/hypershift/pull/8272',
        }
      - {
          branch: '4.21',
          date: 2026-05-13,
          commit: '33ef22669d',
          pr: 'https://github.com/openshift/hypershift/pull/8270',
        }
      - {
          branch: '4.20',
          date: 2026-05-26,
          commit: 'd360c91629',
          pr: 'https://github.com/openshift/hypershift/pull/8271',
        }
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
