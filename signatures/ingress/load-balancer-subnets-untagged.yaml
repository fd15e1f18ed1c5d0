format: 1
id: load-balancer-subnets-untagged
title: AWS has no suitable subnet for a load balancer
severity: error
explanation: The cloud controller picks subnets by their tags and routes. None carries the cluster's tag, or a public load balancer was asked for where all subnets are private.
remedy: |
  Read the tags: `aws ec2 describe-subnets --filters Name=vpc-id,Values=VPC`
  Tag one subnet in each zone with `kubernetes.io/cluster/INFRA_ID` and with `kubernetes.io/role/elb` or `kubernetes.io/role/internal-elb`, or make the Service internal.
match:
  error:
    contains: could not find any suitable subnets for creating the ELB
recovered:
  contains: Ensured load balancer
source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go
examples:
  - name: no subnet qualifies
    expect: match
    events:
      - kind: Service
        namespace: openshift-ingress
        name: router-default
        reason: SyncLoadBalancerFailed
        message: 'Error syncing load balancer: failed to ensure load balancer: could not find any suitable subnets for creating the ELB'
  - name: the account has too many
    expect: no-match
    events:
      - kind: Service
        namespace: openshift-ingress
        name: router-default
        reason: SyncLoadBalancerFailed
        message: 'Error syncing load balancer: failed to ensure load balancer: TooManyLoadBalancers: Exceeded quota of account'
