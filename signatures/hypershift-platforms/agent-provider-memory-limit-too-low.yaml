format: 1
id: agent-provider-memory-limit-too-low
title: The Agent CAPI provider is killed at its built-in memory limit of 100Mi
severity: error
confidence: confirmed
explanation: This HyperShift operator gives the Agent provider a limit that real inventories exceed. While the provider is down, no Agents are bound to or released from NodePools.
remedy: Upgrade the HyperShift operator (with MCE, upgrade MCE), which removes the limit. Edits to the Deployment are reverted.
match:
  killed:
    condition: { kind: Pod, name: 'capi-provider-*', type: [Terminated, LastTerminated], reason: OOMKilled }
  pod:
    object: { kind: Pod, namespace: '{{ killed.namespace }}', name: '{{ killed.name }}' }
  provider:
    each: pod.containers()
    where: provider.name == killed.container && provider.resources.limits.memory == '100Mi' && cluster.platform in ['Agent', '']
    quote: provider.resources.limits.memory
defects: [{ id: OCPBUGS-76997 }]
explains:
  - { kind: [NodePool, MachineDeployment, MachineSet, Machine, AgentMachine], in: control-plane }
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/internal/platform/agent/agent.go
examples:
  - name: the provider runs out of memory
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: Agent } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: Pod
        metadata: { name: capi-provider-7c9d-b2x4z, namespace: clusters-demo }
        spec:
          containers:
            - { name: manager, resources: { limits: { memory: 100Mi } } }
        status:
          containerStatuses:
            - {
                name: manager,
                state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container } },
                lastState: { terminated: { exitCode: 137, reason: OOMKilled } },
              }
  - name: it exits for another reason
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: Agent } }
        status: { version: { desired: { version: 4.20.3 } } }
      - kind: Pod
        metadata: { name: capi-provider-7c9d-b2x4z, namespace: clusters-demo }
        spec:
          containers:
            - { name: manager, resources: { limits: { memory: 100Mi } } }
        status:
          containerStatuses:
            - {
                name: manager,
                state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container } },
                lastState: { terminated: { exitCode: 1, reason: Error } },
              }
