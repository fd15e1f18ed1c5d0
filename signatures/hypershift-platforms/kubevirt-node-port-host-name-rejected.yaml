format: 1
id: kubevirt-node-port-host-name-rejected
title: The virt-launcher network policy fails on the NodePort host name {{ error.host }}
severity: error
mode: recurring
confidence: confirmed
explanation: A service is published by NodePort under a host name, and the HyperShift operator expects an IP address there. The error ends each reconcile of the HostedCluster.
remedy: |
  Upgrade the HyperShift operator.
  On this build, an IP address in each `nodePort.address` under `spec.services` should avoid it (not tried).
match:
  error:
    contains: failed to reconcile virt launcher policy
    regex: 'could not determine if (?<host>\S+) is an IPv4 or IPv6 address'
defects: [{ id: OCPBUGS-46529 }]
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/network_policies.go
examples:
  - name: the reconcile fails
    expect: match
    logs:
      hypershift/operator-6d5f7c9b8-x2k4q/operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","error":"failed to reconcile network policies: failed to reconcile virt launcher policy: could not determine if api.example.com is an IPv4 or IPv6 address"}
    binds: { error.host: api.example.com }
  - name: a fixed build only skips the rule
    expect: no-match
    logs:
      hypershift/operator-6d5f7c9b8-x2k4q/operator: |
        {"level":"info","ts":"2026-01-05T10:00:00Z","msg":"could not determine if api.example.com is an IPv4 or IPv6 address, skipping virt-launcher network policy"}
