format: 1
id: catalog-image-probe-not-authorized
title: A registry's refusal of an OLM catalog image stops the control plane operator
severity: critical
mode: recurring
confidence: confirmed
explanation: >-
  The control plane operator tries several catalog image tags in turn. Some registries answer "not authorized" for an image they
  do not have, and this build gives up there instead of trying the next, so the control plane is never finished.
remedy: |
  Move the hosted cluster to a release with the fix, or make the catalog images readable with its pull secret.
  Naming all four catalogs (redhat-operators, redhat-marketplace, certified-operators, community-operators) should also avoid the search: `oc annotate hostedcluster -n {{ cluster.namespace }} {{ cluster.role != 'hosted' ? '' : cluster.name }} hypershift.openshift.io/CATALOG-catalog-image=IMAGE@DIGEST`
match:
  error:
    contains:
      - 'failed to get catalog images: '
      - access to the requested resource is not authorized
recovered:
  contains: Successfully reconciled
  log: { component: control-plane-operator }
explains:
  - { kind: [HostedCluster, HostedControlPlane, NodePool], in: control-plane }
defects:
  - id: OCPBUGS-56492
    aliases: [OCPBUGS-56166, OCPBUGS-56955, OCPBUGS-57123]
    component: control-plane-operator
    axis: release
source: openshift/hypershift support/catalogs/images.go
examples:
  - name: the registry refuses a candidate
    expect: match
    logs:
      clusters-demo/control-plane-operator-7c9d6b5f8-m4z8t/control-plane-operator: |
        {"level":"error","ts":"2025-05-20T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","controllerKind":"HostedControlPlane","namespace":"clusters-demo","name":"demo","error":"failed to update control plane: failed to get catalog images: failed to get image digest: unauthorized: access to the requested resource is not authorized"}
    objects:
      - { kind: HostedCluster, metadata: { namespace: clusters, name: demo } }
  - name: the registry cannot be reached
    expect: no-match
    paste: 'failed to update control plane: failed to get catalog images: failed to get image digest: dial tcp 192.0.2.20:443: i/o timeout'
  - name: 4.17 and 4.18 do not name the step
    expect: match
    paste: '{"level":"error","ts":"2025-04-02T10:00:00Z","msg":"Reconciler error","error":"failed to update control plane: failed to reconcile olm: failed to get catalog images: unauthorized: access to the requested resource is not authorized"}'
