format: 1
id: nodepool-config-kind-not-registered
title: The HyperShift operator cannot decode the {{ error.configKind }} in a NodePool's config
severity: error
mode: recurring
confidence: confirmed
explanation: >-
  A NodePool's spec.config may hold this kind, but the step that copies configs into the control plane namespace knows only the
  machine-config kinds. Every reconcile of the pool stops there, so it neither scales nor updates.
remedy: |
  Upgrade the HyperShift operator to a build with the fix; the manifest itself is valid.
  Find the pools that use extra configs: `oc get nodepools.hypershift.openshift.io -n {{ cluster.namespace }} -o custom-columns=NAME:.metadata.name,CONFIG:.spec.config`
match:
  error:
    contains: ['failed to build mirror configs: ', 'error decoding config: ']
    regex: 'no kind "(?<configKind>ImageContentSourcePolicy|ImageDigestMirrorSet|ClusterImagePolicy)" is registered for version'
explains:
  - ignition-token-unknown
  - { kind: [NodePool, MachineDeployment, MachineSet, Machine, HostedCluster], in: control-plane }
defects: [{ id: OCPBUGS-46354 }]
source: openshift/hypershift hypershift-operator/controllers/nodepool/nto.go
examples:
  - name: a mirror set in spec.config
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2024-12-12T10:00:00Z","msg":"Reconciler error","controller":"nodepool","controllerKind":"NodePool","namespace":"clusters","name":"workers","error":"failed to build mirror configs: configmap \"mirrors\" yaml document failed validation: error decoding config: no kind \"ImageDigestMirrorSet\" is registered for version \"config.openshift.io/v1\" in scheme \"pkg/runtime/scheme.go:100\""}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo }
    binds: { error.configKind: ImageDigestMirrorSet }
  - name: a kind that NodePools do not accept
    expect: no-match
    paste: 'failed to build mirror configs: configmap "mirrors" yaml document failed validation: error decoding config: no kind "DaemonSet" is registered for version "apps/v1" in scheme "pkg/runtime/scheme.go:100"'
