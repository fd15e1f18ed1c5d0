format: 1
id: metrics-proxy-volume-name-has-dot
title: The metrics-proxy Deployment is refused because a volume name contains a dot
severity: error
mode: recurring
confidence: confirmed
explanation: The operator names each volume after its ConfigMap, and openshift-service-ca.crt is no valid volume name. The proxy is never deployed, and each reconcile of the control plane ends in an error.
remedy: Move the hosted cluster to a release with the fix by setting `spec.release.image` on the HostedCluster.
match:
  error:
    contains: [metrics-proxy, openshift-service-ca.crt, must not contain dots]
recovered:
  contains: [Successfully reconciled, hostedcontrolplane]
  log: { component: control-plane-operator }
defects: [{ id: OCPBUGS-85763 }]
explains:
  - { kind: [HostedCluster, HostedControlPlane, ControlPlaneComponent] }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/v2/metrics_proxy/deployment.go
examples:
  - name: the volume name is refused
    expect: match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","error":"Deployment.apps \"metrics-proxy\" is invalid: spec.template.spec.volumes[3].name: Invalid value: \"openshift-service-ca.crt\": must not contain dots"}
  - name: a user's Deployment makes the same mistake
    expect: no-match
    paste: 'Deployment.apps "shop" is invalid: spec.template.spec.volumes[0].name: Invalid value: "openshift-service-ca.crt": must not contain dots'
