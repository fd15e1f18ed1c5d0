format: 1
id: inplace-upgrade-pod-not-replaced
title: An in-place NodePool update has stalled, because its upgrade pod ended and was not replaced
severity: error
mode: configuration
explanation: >-
  Each node is updated by one machine-config-daemon pod. This one ended before its node reached the desired config, and the
  hosted-cluster-config-operator only creates a pod where there is none.
remedy: |
  In the guest, keep the pod's log, which is lost with it: `oc logs -n {{ pod.metadata.namespace }} {{ pod.metadata.name }}`
  Then delete the finished pod; warning, its successor may reboot the node: `oc delete pod -n {{ pod.metadata.namespace }} {{ pod.metadata.name }}`
  Move the hosted cluster to a release with the fix.
match:
  pod:
    object: { kind: Pod, namespace: '*-upgrade', name: 'machine-config-daemon-*', in: guest }
    where: pod.status.phase in ['Failed', 'Succeeded'] && minutesSince(pod.metadata.creationTimestamp) >= 10.0
    quote: pod.status.phase
  node:
    object: { kind: Node, in: guest }
    where: >-
      pod.metadata.name == 'machine-config-daemon-' + node.metadata.name
      && !(node.annotation('machineconfiguration.openshift.io/desiredConfig') in ['', node.annotation('machineconfiguration.openshift.io/currentConfig')])
    quote: node.metadata.annotations['machineconfiguration.openshift.io/desiredConfig']
explains:
  - { kind: [NodePool, MachineSet], in: control-plane }
defects: [{ id: OCPBUGS-84308 }]
source: openshift/hypershift control-plane-operator/hostedclusterconfigoperator/controllers/inplaceupgrader/inplaceupgrader.go
examples:
  - name: the pod failed before the node was done
    expect: match
    capturedAt: '2026-04-20T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
    guest:
      objects:
        - kind: Pod
          metadata:
            namespace: workers-upgrade
            name: machine-config-daemon-worker-0
            creationTimestamp: '2026-04-20T08:00:00Z'
          status: { phase: Failed }
        - kind: Node
          metadata:
            name: worker-0
            annotations:
              machineconfiguration.openshift.io/currentConfig: 1a2b3c4d
              machineconfiguration.openshift.io/desiredConfig: 9f8e7d6c
  - name: the pod is still at work
    expect: no-match
    capturedAt: '2026-04-20T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
    guest:
      objects:
        - kind: Pod
          metadata:
            namespace: workers-upgrade
            name: machine-config-daemon-worker-0
            creationTimestamp: '2026-04-20T08:00:00Z'
          status: { phase: Running }
        - kind: Node
          metadata:
            name: worker-0
            annotations:
              machineconfiguration.openshift.io/currentConfig: 1a2b3c4d
              machineconfiguration.openshift.io/desiredConfig: 9f8e7d6c
  - name: the node is done
    expect: no-match
    capturedAt: '2026-04-20T10:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
    guest:
      objects:
        - kind: Pod
          metadata:
            namespace: workers-upgrade
            name: machine-config-daemon-worker-0
            creationTimestamp: '2026-04-20T08:00:00Z'
          status: { phase: Succeeded }
        - kind: Node
          metadata:
            name: worker-0
            annotations:
              machineconfiguration.openshift.io/currentConfig: 9f8e7d6c
              machineconfiguration.openshift.io/desiredConfig: 9f8e7d6c
