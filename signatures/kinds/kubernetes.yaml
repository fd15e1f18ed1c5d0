# What is known of each kind. docs/diagnosis.md describes the keys.

Pod:
  dependsOn:
    - kind: Node
      name: self.spec.nodeName
      where: "down || self.?status.?reason.orValue('') == 'Evicted'"
      # The network plugin's pod is why its node has no network, and not the reverse.
      unless: "self.metadata.name.matches('ovn|sdn|multus|calico|cilium|flannel|weave') && otherSays.matches('[Nn]etwork')"
    - kind: PersistentVolumeClaim
      name: "self.spec.volumes.map(one, one.?persistentVolumeClaim.?claimName.orValue(''))"
    - kind: PersistentVolumeClaim
      if: "says.contains('pod has unbound') && !has(self.spec.volumes)"
      inferred: true
    - kind: Node
      if: "says.matches('nodes are available.*(unreachable|not-ready|-pressure|had taints that|taint\\\\(s\\\\))')"
      inferred: true
    - kind: Node
      if: "says.contains('no nodes available')"
      inferred: true
  neededBy:
    - kind: Node
      name: self.spec.nodeName
      if: "self.metadata.name.matches('ovn|sdn|multus|calico|cilium|flannel|weave') && self.spec.?hostNetwork.orValue(true)"
      where: "otherSays.matches('[Nn]etwork')"
      inferred: true
    - kind: Node
      name: self.spec.nodeName
      if: "self.metadata.name.startsWith('machine-config-daemon')"
      where: '!down'
      inferred: true

Node:
  conditions:
    - { types: [Ready], bad: ['False', Unknown] }
    - { types: [MemoryPressure, DiskPressure, PIDPressure, NetworkUnavailable], bad: ['True'] }
  neededBy:
    - kind: MachineConfigPool
      where: "self.annotation('machineconfiguration.openshift.io/desiredConfig').startsWith('rendered-' + other.metadata.name + '-')"
    - { kind: NodePool, name: "self.label('hypershift.openshift.io/nodePool')" }
  look:
    - 'See at its provider or console whether {{ name }} is running, and on it read: `journalctl -b -u kubelet -u crio`'

Deployment:
  conditions:
    - { types: [Available], bad: ['False'], after: 10 }
    - { types: [Progressing], bad: ['False'] }
    - { types: [ReplicaFailure], bad: ['True'] }

APIService:
  conditions:
    - { types: [Available], bad: ['False'], after: 5 }
  dependsOn:
    - { kind: Deployment, namespace: self.spec.service.namespace }

# Without a client certificate a new machine cannot register, and a known node cannot report.
CertificateSigningRequest:
  neededBy:
    - { kind: Machine, if: "self.spec.signerName.contains('client')", where: '!down', inferred: true }
    - kind: Node
      if: "self.spec.signerName.contains('client')"
      where: "other.condition('Ready').status == 'Unknown'"
      inferred: true
  look:
    - 'See who asks: `oc get csr`. Approve only a request from a node of yours, with `oc adm certificate approve {{ name }}`'

Service:
  look:
    - 'Read what the load balancer provider reports, if the cluster has one: `oc events --for service/{{ name }} -n {{ namespace }}`'

# An alert is explained by what its labels name.
Alert:
  dependsOn:
    - { kind: Pod, name: "self.label('pod')" }
    - { kind: Deployment, name: "self.label('deployment')" }
    - { kind: StatefulSet, name: "self.label('statefulset')" }
    - { kind: DaemonSet, name: "self.label('daemonset')" }
    - { kind: Job, name: "self.label('job_name')" }
    - { kind: Node, name: "self.label('node')" }
    - { kind: ClusterOperator, name: "self.label('name')" }
    - { kind: MachineConfigPool, name: "self.label('pool')" }
    - { kind: EtcdMember, if: "self.metadata.name.startsWith('etcd')", inferred: true }
    - { kind: ClusterOperator, name: "'etcd'", if: "self.metadata.name.startsWith('etcd')", inferred: true }
    - { kind: Deployment, if: "has(self.metadata.namespace)", where: '!older', inferred: true }

# Made from etcd's status files. An error in a member's status is why it raises an alarm.
EtcdMember:
  severity: critical
  conditions:
    - { types: [Healthy, FreeOfAlarms, FreeOfErrors], bad: ['False'] }
  dependsOn:
    - kind: EtcdMember
      if: "self.condition('FreeOfAlarms').status != ''"
      where: "other.condition('FreeOfErrors').status != ''"
    - kind: Pod
      namespace: "'openshift-etcd'"
      where: "self.metadata.name.contains('//' + other.status.hostIP + ':')"
  neededBy:
    - { kind: ClusterOperator, name: "'etcd'" }
  look:
    - 'Read the etcd logs: `oc logs -n openshift-etcd -l app=etcd -c etcd --tail=200`'

# One is made for each resource that may exist, and fails for good on those that do not.
StorageVersionMigration:
  conditions: []

# A virtual machine that is stopped or paused is not ready, on purpose.
VirtualMachine:
  conditions:
    - { types: [Failure], bad: ['True'] }
    - { types: [Ready], bad: ['False'], after: 10, where: "self.status.printableStatus.matches('Err|BackOff|Starting')" }
VirtualMachineInstance:
  conditions:
    - { types: [Synchronized, PodScheduled], bad: ['False'], after: 10 }
