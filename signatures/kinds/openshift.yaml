ClusterOperator:
  conditions:
    - { types: [Available], bad: ['False'], severity: critical }
    # The cluster version operator counts this as down. An operator says it while it starts.
    - { types: [Available], bad: [Unknown], after: 10, severity: critical }
    - { types: [Degraded], bad: ['True'] }
    - { types: [Progressing], bad: ['True'], after: 30 }
  neededBy:
    - { kind: ClusterVersion }
    - { kind: HostedCluster }
  # Much of a cluster needs these, although no object says so. Each rests only on those above it.
  foundations:
    - { name: network }
    - { name: etcd }
    - { name: kube-apiserver }
    - { name: dns }
    - { name: service-ca }
    - { name: openshift-apiserver, of: [authentication, console, image-registry, ingress, monitoring, openshift-samples] }
    - { name: ingress, of: [authentication, console] }
    - { name: authentication, of: [console] }
  look:
    - "Collect the operator's current logs and objects: `oc adm inspect clusteroperator/{{ name }}`"

ClusterVersion:
  severity: critical
  conditions:
    - { types: [ReleaseAccepted], bad: ['False'] }
    - { types: [Available], bad: ['False'], after: 60 }
    - { types: [Failing, Invalid], bad: ['True'] }
    - { types: [Progressing], bad: ['True'], after: .inf }
  neededBy:
    - { kind: HostedCluster }
  look:
    - 'See which operators hold it up: `oc get clusteroperators`'

MachineConfigPool:
  conditions:
    - types: [Degraded, NodeDegraded, RenderDegraded, ImageBuildDegraded, PinnedImageSetsDegraded, PoolSynchronizerDegraded, BuildFailed]
      bad: ['True']
    - { types: [Updating], bad: ['True'], after: .inf }
  neededBy:
    - { kind: ClusterOperator, name: "'machine-config'" }
  look:
    - 'Read what its controller waits for: `oc logs -n openshift-machine-config-operator deploy/machine-config-controller --tail=100`'

# Their conditions are a history, and each retry renews the time of the last.
KubeletConfig: &renderedConfig
  severity: warning
  conditions:
    - { types: [Failure], bad: ['True'], where: "self.status.conditions[size(self.status.conditions) - 1].type == 'Failure'" }
ContainerRuntimeConfig: *renderedConfig

# An enactment is named NODE.POLICY.
NodeNetworkConfigurationPolicy:
  dependsOn:
    - { kind: NodeNetworkConfigurationEnactment, where: "other.metadata.name.endsWith('.' + self.metadata.name)" }

# Of the machine API, and of Cluster API in v1beta1 and v1beta2.
Machine:
  conditions:
    - types: [Ready, Available, InfrastructureReady, BootstrapReady, BootstrapConfigReady, NodeReady, NodeHealthy]
      bad: ['False']
      after: 20
    - { types: [HealthCheckSucceeded, InstanceExists, MachineCreation, MachineCreated], bad: ['False'], after: 20 }
    - { types: [DrainingSucceeded, Drained, VolumeDetachSucceeded], bad: ['False'], after: 30 }
  dependsOn:
    - { kind: Node, name: self.status.nodeRef.name, if: "self.status.phase != 'Failed'", where: down }
    - kind: [AWSMachine, AzureMachine, AgentMachine, GCPMachine, IBMPowerVSMachine, KubevirtMachine, OpenStackMachine]
      name: self.spec.infrastructureRef.name
    - kind: [VirtualMachine, VirtualMachineInstance, Pod, DataVolume, PersistentVolumeClaim]
      if: has(self.spec.infrastructureRef)
      where: other.metadata.name.contains(self.spec.infrastructureRef.name)
  neededBy:
    - { kind: Node, name: self.status.nodeRef.name, if: "self.status.phase == 'Failed'" }
    - kind: NodePool
      namespace: '*'
      where: >-
        self.annotation('hypershift.openshift.io/nodePool') == ''
          ? self.metadata.name.startsWith(other.metadata.name)
          : self.annotation('hypershift.openshift.io/nodePool').endsWith('/' + other.metadata.name)
    - { kind: ClusterOperator, name: "'machine-api'", if: "self.apiVersion.startsWith('machine.openshift.io')" }
  look:
    - 'Look for the instance of {{ name }} at its provider, and read its console output.'

# A check outlives its target, so one counts only while it goes on failing.
PodNetworkConnectivityCheck:
  conditions:
    - types: [Reachable]
      bad: ['False']
      after: 10
      where: '!has(self.status.failures) || minutesSince(self.status.failures[0].time) < 20.0'
  dependsOn:
    - { kind: Node, where: "down && self.metadata.name.contains(other.metadata.name.split('.')[0])" }
    - { kind: ClusterOperator, name: "['network', 'kube-apiserver', 'openshift-apiserver']", where: down, inferred: true }
  look:
    - 'See which paths fail, and since when: `oc get podnetworkconnectivitychecks -n {{ namespace }} -o yaml`'
