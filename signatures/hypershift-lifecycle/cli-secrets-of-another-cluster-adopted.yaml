format: 1
id: cli-secrets-of-another-cluster-adopted
title: The HyperShift operator tries to adopt the Secrets of another HostedCluster in the namespace
severity: critical
mode: recurring
confidence: confirmed
explanation: >-
  The operator selects a cluster's CLI-made Secrets by infra ID before it has given the cluster one. It picks up those of a
  neighbour, cannot take them over, and never gets as far as creating the control plane.
remedy: |
  Upgrade the HyperShift operator to a build with the fix.
  Creating the cluster with `--infra-id`, or in a namespace of its own, should avoid it. See the neighbours: `oc get hostedcluster -n {{ cluster.namespace }}`
match:
  error:
    contains: "failed to reconcile the CLI secrets: failed to set secret's owner reference"
explains:
  - { kind: [HostedCluster, HostedControlPlane, NodePool], in: control-plane }
defects:
  - id: OCPBUGS-32228
    component: hypershift-operator
    axis: operator
source: openshift/hypershift hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
examples:
  - name: a second cluster in one namespace
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2024-04-15T10:00:00Z","msg":"Reconciler error","controller":"hostedcluster","controllerKind":"HostedCluster","namespace":"clusters","name":"demo","error":"failed to reconcile the CLI secrets: failed to set secret's owner reference"}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
  - name: a fixed build meets a write conflict
    expect: no-match
    paste: "failed to reconcile the CLI secrets: failed to set 'demo-ssh-key' secret's owner reference: the object has been modified"
