format: 1
id: configuration-unsupported-overrides
role: check
check:
  topic: configuration
  name: Unsupported configuration overrides
  passed: No collected operator has unsupportedConfigOverrides
  collect: oc adm inspect clusteroperators
title: >-
  {{ operator.kind }} {{ operator.metadata.name }} has unsupportedConfigOverrides:
  {{ operator.spec.unsupportedConfigOverrides.map(key, key) }}
severity: warning
explanation: Such overrides are not supported, and most operators block the next minor update while they are set.
remedy: |
  Find out why they were set; a support case may have asked for them.
  Remove `spec.unsupportedConfigOverrides` once that reason is gone.
match:
  operator:
    object:
      group: [operator.openshift.io, '*.operator.openshift.io']
      kind: [Authentication, CloudCredential, ClusterCSIDriver, Config, Console, CSISnapshotController, DNS, Etcd, IngressController,
        InsightsOperator, KubeAPIServer, KubeControllerManager, KubeScheduler, KubeStorageVersionMigrator, MachineConfiguration,
        Network, OLM, OpenShiftAPIServer, OpenShiftControllerManager, ServiceCA, Storage]
    where: operator.spec.unsupportedConfigOverrides != null && size(operator.spec.unsupportedConfigOverrides) > 0
    quote: operator.spec.unsupportedConfigOverrides
examples:
  - name: a safeguard of etcd is off
    expect: match
    objects:
      - { apiVersion: operator.openshift.io/v1, kind: Etcd, metadata: { name: cluster }, spec: { unsupportedConfigOverrides: { useUnsupportedUnsafeEtcdContainerRemoval: true } } }
  - name: the field is there, but empty
    expect: no-match
    objects:
      - { apiVersion: operator.openshift.io/v1, kind: Etcd, metadata: { name: cluster }, spec: { unsupportedConfigOverrides: null } }
      - { apiVersion: operator.openshift.io/v1, kind: Console, metadata: { name: cluster }, spec: { unsupportedConfigOverrides: {} } }
