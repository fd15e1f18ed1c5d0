format: 1
id: machine-instance-deleted
title: A machine's instance has disappeared from the cloud
severity: error
explanation: The instance existed and is now gone. It was deleted outside the cluster, reclaimed as a spot instance, or terminated by the cloud during launch.
remedy: |
  Find out from the cloud's audit log who removed it.
  Once you are sure that it is gone, delete the worker Machine so that its MachineSet replaces it: `oc -n openshift-machine-api delete machines.machine.openshift.io {{ error.kind != 'Machine' ? '' : error.name }}`
  For a control plane machine, follow the procedure for replacing an etcd member instead.
match:
  error:
    contains: t find created instance
explainedBy: [aws-disk-key-unusable]
source: openshift/machine-api-operator pkg/controller/machine/controller.go
keywords: [InstanceMissing]
examples:
  - name: the instance is gone
    expect: match
    objects:
      - kind: Machine
        metadata: { name: demo-worker-a-x7k2p, namespace: openshift-machine-api }
        apiVersion: machine.openshift.io/v1beta1
        status:
          phase: Failed
          errorMessage: Can't find created instance.
  - name: no instance was ever made
    expect: no-match
    objects:
      - kind: Machine
        metadata: { name: demo-worker-a-x7k2p, namespace: openshift-machine-api }
        apiVersion: machine.openshift.io/v1beta1
        status:
          phase: Failed
          errorMessage: 'error launching instance: invalid instance type'
