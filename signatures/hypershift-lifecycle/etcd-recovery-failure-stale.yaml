format: 1
id: etcd-recovery-failure-stale
title: The HostedCluster still asks for manual etcd recovery, although every etcd member is ready
severity: warning
role: note
mode: configuration
confidence: confirmed
explanation: >-
  A recovery job once failed and etcd then recovered by itself. This HyperShift operator never clears the condition, so it and
  any alert built on it keep calling for a repair that is not needed.
remedy: |
  Do not restore etcd or remove members. Confirm its health: `oc get statefulset etcd -n {{ cluster.controlPlaneNamespace }}`
  Upgrade the HyperShift operator to a build with the fix, which clears the condition.
match:
  failure:
    condition: { kind: HostedCluster, type: EtcdRecoveryActive, reason: EtcdRecoveryJobFailed }
  etcd:
    object: { kind: StatefulSet, name: etcd, in: control-plane }
    where: etcd.spec.replicas > 0 && etcd.status.readyReplicas == etcd.spec.replicas
    quote: etcd.status.readyReplicas
defects: [{ id: OCPBUGS-84577 }]
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/etcd_recovery.go
examples:
  - name: all members are ready
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        status:
          conditions:
            - type: EtcdRecoveryActive
              status: 'False'
              reason: EtcdRecoveryJobFailed
              message: 'Error in Etcd Recovery job: the Etcd cluster requires manual intervention.'
      - kind: StatefulSet
        metadata: { namespace: clusters-demo, name: etcd }
        spec: { replicas: 3 }
        status: { readyReplicas: 3 }
  - name: a member is down, so the condition is real
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { namespace: clusters, name: demo }
        status:
          conditions:
            - type: EtcdRecoveryActive
              status: 'False'
              reason: EtcdRecoveryJobFailed
              message: 'Error in Etcd Recovery job: the Etcd cluster requires manual intervention.'
      - kind: StatefulSet
        metadata: { namespace: clusters-demo, name: etcd }
        spec: { replicas: 3 }
        status: { readyReplicas: 2 }
