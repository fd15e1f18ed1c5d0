format: 1
id: nodepool-vcpu-metric-unsupported
title: The HyperShift operator counts vCPUs only for AWS NodePools
severity: info
role: noise
confidence: confirmed
explanation: The metrics collector logs this for each NodePool on another platform, every time it is scraped. No node is affected.
match:
  line:
    contains: cannot retrieve the number of vCPUs for
    regex: 'its plat?form is not supported'
defects: [{ id: OCPBUGS-81631 }]
source: openshift/hypershift hypershift-operator/controllers/nodepool/metrics/metrics.go
examples:
  - name: a pool on another platform
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"info","ts":"2024-11-04T10:00:00Z","msg":"cannot retrieve the number of vCPUs for workers node pool as its platform is not supported (supported platforms: AWS)"}
  - name: the spelling of older builds
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"info","ts":"2024-11-04T10:00:00Z","msg":"cannot retrieve the number of vCPUs for workers node pool as its plaform is not supported (supported platforms: AWS)"}
  - name: another reason
    expect: no-match
    paste: cannot retrieve the number of vCPUs for workers node pool as its specification is inconsistent
