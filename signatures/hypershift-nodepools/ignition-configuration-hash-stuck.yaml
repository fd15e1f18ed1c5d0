format: 1
id: ignition-configuration-hash-stuck
title: The ignition server keeps waiting for a configuration hash that never arrives
severity: critical
mode: recurring
explanation: >-
  The HyperShift operator and the control plane operator each hash the HostedCluster's spec.configuration, and no ignition
  payload is made until the two agree. A short wait after a change is normal; the same pair for minutes means that the
  token Secret holds a stale hash, or that the two operators hash differently.
remedy: |
  Rule out a stalled control plane operator: `oc logs -n {{ cluster.controlPlaneNamespace }} deploy/control-plane-operator --tail=50`
  Upgrade the HyperShift operator to a build with both fixes.
  With an operator from March to May 2024, a NodePool rollout should also clear it, but that replaces or reboots the nodes.
match:
  error:
    any:
      - contains: machine-config-server configmap is out of date, waiting for update
        regex: 'waiting for update (?<have>\w*) != (?<want>\w+)'
        log: {}
        where: error.minutes >= 5.0
      - contains: machine-config-server configmap is out of date, waiting for update
        condition: { kind: NodePool, type: ValidGeneratedPayload }
        where: minutesSince(error.object.condition('ValidGeneratedPayload').lastTransitionTime) >= 10.0
recovered:
  contains: IgnitionProvider generated payload
explains:
  - ignition-token-unknown
  - { kind: [NodePool, MachineDeployment, MachineSet, Machine, HostedCluster], in: control-plane }
defects:
  - id: OCPBUGS-50860
    introduced: { date: 2025-01-16 }
  - id: OCPBUGS-33377
    introduced: { date: 2024-03-23 }
source: openshift/hypershift ignition-server/controllers/local_ignitionprovider.go
examples:
  - name: the same pair for twenty minutes
    expect: match
    logs:
      clusters-demo/ignition-server-5d8c7b9f4-q7w2n/ignition-server: |
        {"level":"error","ts":"2025-02-10T10:00:00Z","msg":"Reconciler error","controller":"secret","controllerKind":"Secret","namespace":"clusters-demo","name":"token-workers-1a2b3c4d","error":"error getting ignition payload: machine-config-server configmap is out of date, waiting for update 5c1f09aa != 9be2d410"}
        {"level":"error","ts":"2025-02-10T10:20:00Z","msg":"Reconciler error","controller":"secret","controllerKind":"Secret","namespace":"clusters-demo","name":"token-workers-1a2b3c4d","error":"error getting ignition payload: machine-config-server configmap is out of date, waiting for update 5c1f09aa != 9be2d410"}
  - name: the NodePool has reported it for an hour
    expect: match
    capturedAt: '2025-02-10T11:00:00Z'
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo }
        status:
          conditions:
            - type: ValidGeneratedPayload
              status: 'False'
              reason: InvalidConfig
              message: 'failed to generate payload: error getting ignition payload: machine-config-server configmap is out of date, waiting for update 5c1f09aa != 9be2d410'
              lastTransitionTime: '2025-02-10T10:00:00Z'
  - name: two separate changes, each with a short wait
    expect: no-match
    logs:
      clusters-demo/ignition-server-5d8c7b9f4-q7w2n/ignition-server: |
        {"level":"error","ts":"2025-02-10T10:00:00Z","msg":"Reconciler error","controller":"secret","controllerKind":"Secret","namespace":"clusters-demo","name":"token-workers-1a2b3c4d","error":"error getting ignition payload: machine-config-server configmap is out of date, waiting for update 5c1f09aa != 9be2d410"}
        {"level":"error","ts":"2025-02-10T10:20:00Z","msg":"Reconciler error","controller":"secret","controllerKind":"Secret","namespace":"clusters-demo","name":"token-workers-1a2b3c4d","error":"error getting ignition payload: machine-config-server configmap is out of date, waiting for update 9be2d410 != 07d3c6e1"}
