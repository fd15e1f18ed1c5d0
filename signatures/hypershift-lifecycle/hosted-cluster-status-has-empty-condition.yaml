format: 1
id: hosted-cluster-status-has-empty-condition
title: The HyperShift operator writes an empty condition status, and stops reconciling the cluster
severity: critical
mode: recurring
confidence: confirmed
explanation: >-
  When ClusterVersionFailing is Unknown, the operator derives a ClusterVersionSucceeding condition with no status, which the API
  server rejects. Nothing after that step runs, so changes are not applied and the HostedCluster's status is out of date.
remedy: |
  Upgrade the HyperShift operator to a build with the fix.
  Until then, read the real state, and why the condition is Unknown, from `oc describe hostedcontrolplane -n {{ cluster.controlPlaneNamespace }}`
match:
  error:
    contains: ['failed to update status: ', 'Unsupported value: ""', conditions]
    regex: 'HostedCluster|hostedcluster'
confirm:
  - check: the HostedControlPlane has ClusterVersionFailing=Unknown
    match:
      plane:
        object: { kind: HostedControlPlane, in: control-plane }
        where: plane.condition('ClusterVersionFailing').status == 'Unknown'
        quote: plane.condition('ClusterVersionFailing').type
explains:
  - { kind: [HostedCluster, HostedControlPlane, NodePool], in: control-plane }
defects: [{ id: OCPBUGS-100301 }]
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
examples:
  - name: the condition is Unknown
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2026-07-28T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"failed to update status: HostedCluster.hypershift.openshift.io \"demo\" is invalid: status.conditions[7].status: Unsupported value: \"\": supported values: \"True\", \"False\", \"Unknown\""}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: HostedControlPlane
        metadata: { namespace: clusters-demo, name: demo }
        status: { conditions: [{ type: ClusterVersionFailing, status: Unknown, reason: FromClusterVersion }] }
    confidence: confirmed
  - name: the condition is known, so another one is empty
    expect: no-match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2026-07-28T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"failed to update status: HostedCluster.hypershift.openshift.io \"demo\" is invalid: status.conditions[7].status: Unsupported value: \"\": supported values: \"True\", \"False\", \"Unknown\""}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: HostedControlPlane
        metadata: { namespace: clusters-demo, name: demo }
        status: { conditions: [{ type: ClusterVersionFailing, status: 'False', reason: FromClusterVersion }] }
