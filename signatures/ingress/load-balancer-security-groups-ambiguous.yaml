format: 1
id: load-balancer-security-groups-ambiguous
title: AWS load balancers cannot be set up because a node's security groups are ambiguous
severity: error
explanation: The cloud controller opens the node ports in the one security group of each instance that has the cluster's tag. It found several with the tag, or several and none with it.
remedy: |
  Read the tags of the groups: `aws ec2 describe-security-groups --group-ids GROUPS`
  Leave `kubernetes.io/cluster/INFRA_ID` on the cluster's own node group only.
match:
  error:
    oneOf:
      - Multiple tagged security groups found for instance
      - Multiple untagged security groups found for instance
recovered:
  contains: Ensured load balancer
source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go
examples:
  - name: two groups have the tag
    expect: match
    events:
      - kind: Service
        namespace: openshift-ingress
        name: router-default
        reason: SyncLoadBalancerFailed
        message: 'Error syncing load balancer: failed to ensure load balancer: Multiple tagged security groups found for instance i-0example; ensure only the k8s security group is tagged; the tagged groups were sg-01 sg-02'
  - name: a group is missing
    expect: no-match
    events:
      - kind: Service
        namespace: openshift-ingress
        name: router-default
        reason: SyncLoadBalancerFailed
        message: 'Error syncing load balancer: failed to ensure load balancer: InvalidGroup.NotFound'
