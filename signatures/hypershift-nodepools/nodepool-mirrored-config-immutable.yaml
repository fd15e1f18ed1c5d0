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
defects:
  - id: OCPBUGS-85778
    url: https://redhat.atlassian.net/browse/OCPBUGS-85778
    aliases: [OCPBUGS-90083, OCPBUGS-90084, OCPBUGS-90085]
    component: hypershift-operator
    axis: operator
    fixes:
      - branch: main
        since: '4.23'
        date: 2026-06-16
        commit: '2ce76f6aa1'
        pr: 'https://github.com/openshift/hypershift/pull/8543'
      - branch: '4.22'
        date: 2026-07-14
        commit: '13ae391f43'
        pr: 'https://github.com/openshift/hypershift/pull/8811'
      - branch: '4.21'
        date: 2026-07-16
        commit: 'e00578c146'
        pr: 'https://github.com/openshift/hypershift/pull/8812'
      - branch: '4.20'
        date: 2026-08-06
        commit: '42dcf4c919'
        pr: 'https://github.com/openshift/hypershift/pull/8813'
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
