format: 1
id: vsphere-machine-resource-missing
title: A machine names a vSphere {{ error.resource }} that cannot be found
severity: error
explanation: The object was renamed, moved or deleted, its path is wrong, or the cluster's account may not see it.
remedy: |
  Look for it with the cluster's account: `govc find / -name NAME`
  If it is not listed, check the account's permissions on it. Otherwise write its full path in the MachineSet's `template` or `workspace`.
  A Machine in phase `Failed` is not retried. Once the cause is fixed, and if it is a worker with no node, delete it so that its MachineSet makes a new one.
match:
  error:
    contains: not found, specify valid value
    regex: (?<resource>template|folder|datastore|network|resource pool) not found, specify
explainedBy:
  - vsphere-privilege-missing
source: openshift/machine-api-operator pkg/controller/vsphere/reconciler.go
examples:
  - name: the template is gone
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: template not found, specify valid value'
    binds: { error.resource: template }
  - name: the name is ambiguous
    expect: no-match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: multiple templates found, specify one in config'
