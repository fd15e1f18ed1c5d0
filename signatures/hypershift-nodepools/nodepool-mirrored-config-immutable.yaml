format: 1
id: nodepool-mirrored-config-immutable
title: A NodePool config change is stuck, because its copy {{ error.configMap }} is immutable
severity: error
mode: recurring
confidence: confirmed
explanation: >-
  The HyperShift operator made the control plane's copy of a NodePool config immutable, so it cannot write a later edit of the
  source into it. The pool stays in UpdatingConfig and the change never reaches the nodes.
remedy: |
  Upgrade the HyperShift operator to a build with the fix.
  Or delete the copy named in the error, never the source, so that it is made anew: `oc delete configmap -n {{ error.copyNamespace }} {{ error.configMap }}`
  Warning: either step lets the pending change roll out, which replaces or reboots the pool's nodes.
match:
  error:
    contains: ['failed to reconcile mirrored ', field is immutable]
    regex: 'failed to reconcile mirrored (?<copyNamespace>[^/\s]+)/(?<configMap>\S+) ConfigMap'
explains:
  - { kind: NodePool, in: control-plane }
defects: [{ id: OCPBUGS-85778 }]
source: openshift/hypershift hypershift-operator/controllers/nodepool/nto.go
examples:
  - name: an edited kubelet config
    expect: match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2026-05-12T10:00:00Z","msg":"Reconciler error","controller":"nodepool","controllerKind":"NodePool","namespace":"clusters","name":"workers","error":"failed to mirror configs: failed to reconcile mirrored clusters-demo/max-pods-workers ConfigMap: ConfigMap \"max-pods-workers\" is invalid: data: Forbidden: field is immutable when `immutable` is set"}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo }
    binds: { error.configMap: max-pods-workers }
  - name: a write conflict
    expect: no-match
    paste: 'failed to mirror configs: failed to reconcile mirrored clusters-demo/max-pods-workers ConfigMap: Operation cannot be fulfilled on configmaps "max-pods-workers": the object has been modified'
