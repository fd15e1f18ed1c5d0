format: 1
id: drain-timed-out
title: A node could not be drained for its update
severity: error
role: symptom
explanation: >-
  The node stays cordoned and its pool degraded. The controller's log names the pods that would not leave.
remedy: |
  Find them: `oc logs -n openshift-machine-config-operator deploy/machine-config-controller -c machine-config-controller | grep 'error when'`
match:
  error:
    oneOf:
      - failed to drain node
      - drain exceeded timeout
    excludes:
      - Cannot evict pod
      - more than one PodDisruptionBudget
recovered:
  oneOf:
    - operation successful; applying completion annotation
    - drain complete
explains:
  - { kind: MachineConfigPool }
  - { kind: ClusterOperator, name: machine-config }
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
source:
  - openshift/machine-config-operator pkg/daemon/drain.go
  - openshift/machine-config-operator pkg/controller/drain/drain_controller.go
examples:
  - name: an hour has passed
    expect: match
    paste: 'failed to drain node: worker-0 after 1 hour. Please see machine-config-controller logs for more information'
  - name: a drain begins
    expect: no-match
    paste: 'node worker-0: initiating drain'
