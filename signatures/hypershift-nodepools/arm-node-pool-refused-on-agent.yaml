format: 1
id: arm-node-pool-refused-on-agent
title: An arm64 NodePool is refused, because this HyperShift operator allows it only on AWS and Azure
severity: error
confidence: possible
explanation: >-
  The validation of affected operators leaves out the Agent platform, which can run arm64 hosts. On other platforms the
  refusal is right.
remedy: |
  For the Agent platform, upgrade the HyperShift operator.
match:
  error:
    contains: Setting Arch to arm64 is only supported for AWS and Azure
defects: [{ id: OCPBUGS-46342 }]
source: openshift/hypershift api/hypershift/v1beta1/nodepool_types.go
examples:
  - name: the old rule
    expect: match
    paste: |
      The NodePool "arm" is invalid: spec: Invalid value: "object": Setting Arch to arm64 is only supported for AWS and Azure
  - name: the newer rule
    expect: no-match
    paste: |
      The NodePool "arm" is invalid: spec: Invalid value: "object": Setting Arch to arm64 is only supported for AWS, Azure and Agent
