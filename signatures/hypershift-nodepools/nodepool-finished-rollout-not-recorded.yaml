format: 1
id: nodepool-finished-rollout-not-recorded
title: A NodePool still reports an update although all its machines are updated
severity: warning
mode: configuration
explanation: >-
  HyperShift operators built in June 2026 judge a rollout by a Cluster API annotation that status updates do not refresh. The
  nodes are done, but the pool never records its new version or config, and whatever waits for that keeps waiting.
remedy: |
  Upgrade the HyperShift operator to a build with the fix; do not replace the machines.
  Confirm that the rollout is over: `oc get machinedeployments.cluster.x-k8s.io -n {{ cluster.controlPlaneNamespace }}`
match:
  updating:
    condition: { kind: NodePool, type: [UpdatingVersion, UpdatingConfig], status: 'True' }
    regex: 'in progress\. Target (?:version|config): (?<target>\S+)'
    where: minutesSince(updating.object.condition(updating.type).lastTransitionTime) >= 15.0
  machines:
    object: { kind: MachineDeployment, name: '{{ updating.name }}', in: control-plane }
    where: >-
      machines.status.observedGeneration >= machines.metadata.generation
      && [
        machines.status.replicas,
        machines.status.availableReplicas,
        machines.status.?upToDateReplicas.orValue(machines.status.?updatedReplicas.orValue(0.0)),
        machines.status.?v1beta2.?upToDateReplicas.orValue(machines.spec.replicas)
      ].all(count, count == machines.spec.replicas)
    quote: machines.status.availableReplicas
confirm:
  # A rollout that something keeps from starting also leaves the MachineDeployment complete.
  - check: the MachineDeployment already has the new version or config
    match:
      template:
        each: '[machines.spec.template.spec]'
        where: >-
          updating.type == 'UpdatingVersion'
          ? template.version == updating.target
          : !template.bootstrap.dataSecretName.endsWith(updating.object.annotation('hypershift.openshift.io/nodePoolCurrentConfigVersion'))
defects:
  - id: OCPBUGS-92013
    introduced: { date: 2026-06-03 }
source:
  - openshift/hypershift hypershift-operator/controllers/nodepool/conditions.go
  - openshift/hypershift hypershift-operator/controllers/nodepool/nodepool_controller.go
examples:
  - name: every machine has the target version
    expect: match
    capturedAt: '2026-06-20T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo, management: { upgradeType: Replace } }
        status:
          conditions:
            - type: UpdatingVersion
              status: 'True'
              reason: AsExpected
              message: 'Updating version in progress. Target version: 4.22.1'
              lastTransitionTime: '2026-06-20T08:00:00Z'
      - kind: MachineDeployment
        metadata: { namespace: clusters-demo, name: workers, generation: 4 }
        spec: { replicas: 2, template: { spec: { version: 4.22.1 } } }
        status: { observedGeneration: 4, replicas: 2, updatedReplicas: 2, availableReplicas: 2 }
  - name: every machine has the new config
    expect: match
    capturedAt: '2026-06-20T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: NodePool
        metadata:
          namespace: clusters
          name: workers
          annotations: { hypershift.openshift.io/nodePoolCurrentConfigVersion: 1a2b3c4d }
        spec: { clusterName: demo, management: { upgradeType: Replace } }
        status:
          conditions:
            - type: UpdatingConfig
              status: 'True'
              reason: AsExpected
              message: 'Updating config in progress. Target config: 77aa01fe'
              lastTransitionTime: '2026-06-20T08:00:00Z'
      - kind: MachineDeployment
        metadata: { namespace: clusters-demo, name: workers, generation: 4 }
        spec: { replicas: 2, template: { spec: { bootstrap: { dataSecretName: user-data-workers-9f8e7d6c } } } }
        status: { observedGeneration: 4, replicas: 2, updatedReplicas: 2, availableReplicas: 2 }
  - name: one machine is still old
    expect: no-match
    capturedAt: '2026-06-20T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo, management: { upgradeType: Replace } }
        status:
          conditions:
            - type: UpdatingVersion
              status: 'True'
              reason: AsExpected
              message: 'Updating version in progress. Target version: 4.22.1'
              lastTransitionTime: '2026-06-20T08:00:00Z'
      - kind: MachineDeployment
        metadata: { namespace: clusters-demo, name: workers, generation: 4 }
        spec: { replicas: 2, template: { spec: { version: 4.22.1 } } }
        status: { observedGeneration: 4, replicas: 2, updatedReplicas: 1, availableReplicas: 2 }
  - name: the config rollout never started
    expect: no-match
    capturedAt: '2026-06-20T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: NodePool
        metadata:
          namespace: clusters
          name: workers
          annotations: { hypershift.openshift.io/nodePoolCurrentConfigVersion: 1a2b3c4d }
        spec: { clusterName: demo, management: { upgradeType: Replace } }
        status:
          conditions:
            - type: UpdatingConfig
              status: 'True'
              reason: AsExpected
              message: 'Updating config in progress. Target config: 77aa01fe'
              lastTransitionTime: '2026-06-20T08:00:00Z'
      - kind: MachineDeployment
        metadata: { namespace: clusters-demo, name: workers, generation: 4 }
        spec: { replicas: 2, template: { spec: { bootstrap: { dataSecretName: user-data-workers-1a2b3c4d } } } }
        status: { observedGeneration: 4, replicas: 2, updatedReplicas: 2, availableReplicas: 2 }
