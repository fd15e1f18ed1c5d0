format: 1
id: ingress-network-policy-removed
title: Without the openshift-ingress NetworkPolicy, a management API rollout can cut off the router
severity: warning
role: note
mode: configuration
explanation: >-
  The HyperShift operator deletes this policy on purpose for clusters that have their own router. That exposes an
  OVN-Kubernetes defect (OCPBUGS-87020) in which traffic to the router is dropped for up to half an hour. A change
  that kept the policy was itself undone in June 2026. The missing policy shows the risk, not an outage.
remedy: |
  Nothing is needed unless hosted API servers go silent while the management cluster's own roll out. After such an outage, look for `expecting port group name` in its ovn-controller logs.
  To avoid it, install the HyperShift operator (v0.1.77 or later) with `--hcp-egress-block-cidrs` set to the management cluster's machine networks. Upgrading alone does not bring the policy back.
match:
  sibling:
    object: { kind: NetworkPolicy, name: same-namespace, in: control-plane }
    quote: sibling.metadata.name
  ingress:
    object: { kind: NetworkPolicy, name: openshift-ingress, in: control-plane }
    absent: true
unless:
  - check: the operator blocks fixed ranges, so that a rollout changes no policy
    match:
      operator:
        object: { kind: Deployment, namespace: hypershift, name: operator }
        where: operator.flag('hcp-egress-block-cidrs') != ''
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
  - name: the operator has fixed ranges
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata:
          name: demo
          namespace: clusters
      - kind: NetworkPolicy
        metadata:
          name: same-namespace
          namespace: clusters-demo
      - kind: Deployment
        metadata:
          name: operator
          namespace: hypershift
        spec:
          template:
            spec:
              containers:
                - name: operator
                  args:
                    - run
                    - --hcp-egress-block-cidrs=192.0.2.0/24
