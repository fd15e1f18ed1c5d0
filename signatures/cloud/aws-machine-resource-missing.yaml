format: 1
id: aws-machine-resource-missing
title: A machine names an AWS subnet, image or security group that does not exist
severity: error
explanation: The id or tag filter in the machine's specification matches nothing in this region. It was copied from another cluster or region, or the resource was deleted or retagged.
remedy: |
  Compare with a MachineSet that works: `oc -n openshift-machine-api get machinesets.machine.openshift.io -o yaml`
  Correct the MachineSet or NodePool, or restore the tags.
  A Machine in phase `Failed` is not retried. Once the cause is fixed, and if it is a worker with no node, delete it so that its MachineSet makes a new one.
match:
  error:
    any:
      - oneOf:
          - no subnet IDs were found
          - no image for given filters not found
          - no image for given AMI not found
          - 'error getting security groups IDs: no security group found'
          - InvalidAMIID.NotFound
          - InvalidSubnetID.NotFound
      - oneOf: ['The subnet ID ', 'The image id ']
        regex: The (?:subnet ID|image id) '\S+' does not exist
links:
  - https://github.com/openshift/hive/blob/02d6da1828c79a4af90dbda74998fad59ab69b2c/config/configmaps/install-log-regexes-configmap.yaml
source: openshift/machine-api-provider-aws pkg/actuators/machine/instances.go
keywords: [AMI]
examples:
  - name: a filter matches no subnet
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: failed to launch instance: error getting subnet IDs: no subnet IDs were found'
  - name: the subnet is gone
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: "demo-worker-a-x7k2p: reconciler failed to Create machine: failed to launch instance: error launching instance: The subnet ID 'subnet-0example' does not exist"
  - name: the subnets could not be listed
    expect: no-match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: failed to launch instance: error getting subnet IDs: error describing subnets: RequestError: send request failed'
