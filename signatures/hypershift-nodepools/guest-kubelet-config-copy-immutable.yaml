format: 1
id: guest-kubelet-config-copy-immutable
title: The guest's copy {{ error.configMap }} of a KubeletConfig is immutable and cannot be updated
severity: error
mode: recurring
confidence: confirmed
explanation: >-
  The hosted-cluster-config-operator copies a NodePool's KubeletConfig into the guest and marks the copy immutable. Each later
  change is refused, so whatever reads the copy keeps seeing the old settings.
remedy: |
  Move the hosted cluster to a release with the fix.
  Or, in the guest, delete the copy named in the error (warning: only that one) so that it is made anew: `oc delete configmap -n openshift-config-managed {{ error.configMap }}`
match:
  error:
    contains: field is immutable when `immutable` is set
    regex: 'ConfigMap "(?<configMap>[^"]+)" is invalid'
    log: { component: hosted-cluster-config-operator }
    # Any client can meet this refusal, so a line of unknown origin must name the step.
    where: error.container != '' || error.text.contains('KubeletConfig')
defects: [{ id: OCPBUGS-60936 }]
source: openshift/hypershift control-plane-operator/hostedclusterconfigoperator/controllers/resources/resources.go
examples:
  - name: the config operator is refused
    expect: match
    logs:
      clusters-demo/hosted-cluster-config-operator-8f6d5c7b9-v5r2j/hosted-cluster-config-operator: |
        {"level":"error","ts":"2025-09-02T10:00:00Z","msg":"Reconciler error","controller":"resources","error":"failed to reconciled KubeletConfig openshift-config-managed/max-pods-workers ConfigMap: ConfigMap \"max-pods-workers\" is invalid: data: Forbidden: field is immutable when `immutable` is set"}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
    binds: { error.configMap: max-pods-workers }
  - name: the HyperShift operator is refused
    expect: no-match
    logs:
      hypershift/operator-6b7f9c8d5-k2x8p/operator: |
        {"level":"error","ts":"2025-09-02T10:00:00Z","msg":"Reconciler error","controller":"nodepool","controllerKind":"NodePool","namespace":"clusters","name":"workers","error":"failed to mirror configs: failed to reconcile mirrored clusters-demo/max-pods-workers ConfigMap: ConfigMap \"max-pods-workers\" is invalid: data: Forbidden: field is immutable when `immutable` is set"}
      clusters-demo/hosted-cluster-config-operator-8f6d5c7b9-v5r2j/hosted-cluster-config-operator: |
        {"level":"info","ts":"2025-09-02T10:00:00Z","msg":"reconciling kubelet config"}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
      - kind: NodePool
        metadata: { namespace: clusters, name: workers }
        spec: { clusterName: demo }
  - name: someone edits an immutable ConfigMap
    expect: no-match
    paste: 'error: ConfigMap "max-pods-workers" is invalid: data: Forbidden: field is immutable when `immutable` is set'
