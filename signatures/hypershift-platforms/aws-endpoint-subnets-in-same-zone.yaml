format: 1
id: aws-endpoint-subnets-in-same-zone
title: The VPC endpoint is refused because two NodePools use different subnets in one zone
severity: error
mode: recurring
confidence: confirmed
explanation: The operator adds every NodePool's subnet to the PrivateLink endpoint, and AWS allows one for each availability zone. The endpoint is not created or updated, so workers may not reach the control plane.
remedy: |
  Move the hosted cluster to a release with the fix, and allow `ec2:DescribeSubnets` in the control-plane-operator's IAM role. Both are needed.
  Until then, one subnet for each zone across all NodePools should avoid it (not tried): `oc get nodepools.hypershift.openshift.io -n {{ cluster.namespace }} -o custom-columns=NAME:.metadata.name,SUBNET:.spec.platform.aws.subnet.id`
match:
  error:
    contains: DuplicateSubnetsInSameZone
    oneOf: [failed to modify vpc endpoint, failed to create vpc endpoint]
defects:
  - id: OCPBUGS-82443
    component: control-plane-operator
    axis: release
explains:
  - { kind: [AWSEndpointService, HostedCluster, NodePool] }
source: openshift/hypershift control-plane-operator/controllers/awsprivatelink/awsprivatelink_controller.go
examples:
  - name: AWS refuses the second subnet
    expect: match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"awsendpointservice","error":"failed to modify vpc endpoint: DuplicateSubnetsInSameZone"}
  - name: a subnet does not exist
    expect: no-match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"awsendpointservice","error":"failed to modify vpc endpoint: InvalidSubnetId.NotFound"}
