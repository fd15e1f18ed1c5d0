format: 1
id: aws-subnet-full
title: An AWS subnet has run out of IP addresses
severity: error
explanation: There are too few free addresses in the subnet for a new instance, interface or load balancer.
remedy: |
  Check what is left: `aws ec2 describe-subnets --subnet-ids SUBNET --query "Subnets[].AvailableIpAddressCount"`
  A subnet cannot grow: add another, or release network interfaces that nothing uses.
match:
  error:
    oneOf:
      - InsufficientFreeAddressesInSubnet
      - not enough free addresses in subnet
      - subnet does not have enough free addresses
links:
  - https://github.com/aws/amazon-vpc-cni-k8s/pull/1773
examples:
  - name: the subnet is full
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: failed to launch instance: error launching instance: InsufficientFreeAddressesInSubnet: The specified subnet does not have enough free addresses to satisfy the request.'
  - name: the subnet is gone
    expect: no-match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: "demo-worker-a-x7k2p: reconciler failed to Create machine: failed to launch instance: error launching instance: The subnet ID 'subnet-0example' does not exist"
