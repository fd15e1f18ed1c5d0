format: 1
id: aws-cni-no-pod-address
title: The AWS VPC CNI has no IP address to give to a pod
severity: error
explanation: The node's pool of VPC addresses is empty. The subnet is full or too fragmented for a prefix, or the instance type's limit of interfaces and addresses is reached.
remedy: |
  Check the subnet: `aws ec2 describe-subnets --subnet-ids SUBNET --query "Subnets[].AvailableIpAddressCount"`
  Read `/var/log/aws-routed-eni/ipamd.log` on the node. Add subnets, or lower `maxPods` to what the instance type holds.
match:
  error:
    contains: failed to assign an IP address to container
recovered:
  oneOf: [Started container, Container started]
explainedBy: [aws-subnet-full]
links:
  - https://github.com/aws/amazon-vpc-cni-k8s/issues/547
keywords: [EKS, ENI]
examples:
  - name: the pool is empty
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container'
  - name: the daemon is down
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": plugin type="aws-cni" name="aws-cni" failed (add): add cmd: Error received from AddNetwork gRPC call: connection refused'
