format: 1
id: machine-config-render-failed
title: The MachineConfigs of pool {{ error.pool }} cannot be merged
severity: error
explanation: >-
  One of them is invalid, for example by an Ignition version that the cluster does not know, bad file contents or an
  unknown extension, or the pool's selector matches none. No node of the pool gets any change meanwhile.
remedy: |
  Read the whole reason: `oc describe machineconfigpool {{ error.pool }}`
  Correct the one that it names. If it names none, start with the newest: `oc get machineconfig --sort-by=.metadata.creationTimestamp`
match:
  error:
    contains: Failed to render configuration for pool
    excludes:
      - the object has been modified
      - contains changes
      - unsupported changes
      - refusing to modify FIPS
      - connection refused
      - i/o timeout
      - not reconcilable
    regex: for pool (?<pool>[\w.-]+)
explains:
  - { kind: MachineConfigPool }
  - { kind: ClusterOperator, name: machine-config }
source:
  - openshift/machine-config-operator pkg/controller/render/render_controller.go
  - openshift/machine-config-operator pkg/controller/common/helpers.go
keywords: [RenderDegraded]
examples:
  - name: too new a spec
    expect: match
    paste: 'Failed to render configuration for pool worker: parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0, 3.1, 3.2'
    binds: { error.pool: worker }
  - name: a conflict that is retried
    expect: no-match
    paste: 'Failed to render configuration for pool worker: Operation cannot be fulfilled on machineconfigpools.machineconfiguration.openshift.io "worker": the object has been modified'
