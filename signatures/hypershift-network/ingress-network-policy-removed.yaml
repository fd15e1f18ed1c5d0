format: 1
id: ingress-network-policy-removed
title: Without the openshift-ingress NetworkPolicy, a management API rollout can cut off the router
severity: warning
role: note
mode: configuration
explanation: Some HyperShift operators delete this policy for clusters that have their own router. That exposes an OVN-Kubernetes defect (OCPBUGS-87020) in which traffic to the router is dropped for up to half an hour. The missing policy shows the risk, not an outage.
remedy: |
  Upgrade the HyperShift operator, which then restores the policy.
  After an outage, look for `expecting port group name` in the management cluster's ovn-controller logs.
match:
  sibling:
    object: { kind: NetworkPolicy, name: same-namespace, in: control-plane }
    quote: sibling.metadata.name
  ingress:
    object: { kind: NetworkPolicy, name: openshift-ingress, in: control-plane }
    absent: true
defects:
  - id: OCPBUGS-87018
    introduced: { branch: '4.22', date: 2026-03-14 }
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/network_policies.go
keywords: [error parsing match, expecting port group name]
examples:
  - name: the other policies exist but this one does not
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: NetworkPolicy
        metadata: { name: same-namespace, namespace: clusters-demo }
  - name: the policy exists
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: NetworkPolicy
        metadata: { name: same-namespace, namespace: clusters-demo }
      - kind: NetworkPolicy
        metadata: { name: openshift-ingress, namespace: clusters-demo }
