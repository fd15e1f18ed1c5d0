format: 1
id: aws-quota-exceeded
title: The AWS account has reached a service quota
severity: error
explanation: AWS refuses to create more of a resource, such as vCPUs, volume storage, addresses or load balancers, because the account's limit in this region is reached.
remedy: |
  Find the quota that the message names: `aws service-quotas list-service-quotas --service-code ec2` (or `ebs`, `vpc`, `elasticloadbalancing`).
  Ask for more with `aws service-quotas request-service-quota-increase`, or free what is unused.
  A Machine in phase `Failed` is not retried. Once the cause is fixed, and if it is a worker with no node, delete it so that its MachineSet makes a new one.
match:
  error:
    oneOf:
      - You have requested more vCPU capacity than your current vCPU limit
      - VcpuLimitExceeded
      - InstanceLimitExceeded
      - 'VolumeLimitExceeded: You have exceeded'
      - AddressLimitExceeded
      - TooManyLoadBalancers
      - NatGatewayLimitExceeded
      - VpcLimitExceeded
      - RulesPerSecurityGroupLimitExceeded
      - 'error(MissingQuota): ec2/'
      - 'error(MissingQuota): vpc/'
    excludes: PrivateIpAddressLimitExceeded
links:
  - https://github.com/openshift/hive/blob/02d6da1828c79a4af90dbda74998fad59ab69b2c/config/configmaps/install-log-regexes-configmap.yaml
examples:
  - name: the vCPU limit is reached
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: failed to launch instance: error launching instance: You have requested more vCPU capacity than your current vCPU limit of 32 allows for the instance bucket that the specified instance type belongs to.'
  - name: calls are only throttled
    expect: no-match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: failed to launch instance: error launching instance: RequestLimitExceeded: Request limit exceeded.'
  - name: the installer's check
    expect: match
    paste: 'level=fatal msg=failed to generate asset "Platform Quota Check": error(MissingQuota): ec2/L-1216C47A is not available in us-east-1 because the required number of resources (28) is more than the limit of 16'
