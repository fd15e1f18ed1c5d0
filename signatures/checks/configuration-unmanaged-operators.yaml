format: 1
id: configuration-unmanaged-operators
role: check
check:
  topic: configuration
  name: Unmanaged operators
  passed: No collected operator is Unmanaged
  collect: oc adm inspect clusteroperators
title: The operator of {{ operator.kind }} {{ operator.metadata.name }} is Unmanaged
severity: warning
explanation: An Unmanaged operator neither repairs nor updates its component, which is not supported.
remedy: |
  Find out what was changed by hand, since the operator will undo it.
  Then set `spec.managementState` back to Managed.
match:
  operator:
    object:
      group: [operator.openshift.io, '*.operator.openshift.io']
      kind: [Authentication, CloudCredential, ClusterCSIDriver, Config, Console, CSISnapshotController, DNS, Etcd, IngressController,
        InsightsOperator, KubeAPIServer, KubeControllerManager, KubeScheduler, KubeStorageVersionMigrator, MachineConfiguration,
        Network, OLM, OpenShiftAPIServer, OpenShiftControllerManager, ServiceCA, Storage]
    where: operator.?spec.?managementState.orValue('') == 'Unmanaged'
    quote: operator.spec.managementState
examples:
  - name: the console is left alone
    expect: match
    objects:
      - { apiVersion: operator.openshift.io/v1, kind: Console, metadata: { name: cluster }, spec: { managementState: Unmanaged } }
  - name: a removed registry is supported
    expect: no-match
    objects:
      - { apiVersion: imageregistry.operator.openshift.io/v1, kind: Config, metadata: { name: cluster }, spec: { managementState: Removed } }
