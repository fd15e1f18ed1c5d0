format: 1
id: pki-operator-selector-immutable
title: The update stalls on the old selector of the control-plane-pki-operator Deployment
severity: error
mode: recurring
explanation: From 4.20 this Deployment has another selector, and a selector cannot be edited. The operator keeps trying to change it instead of recreating the Deployment.
remedy: |
  Confirm that it still has the old selector, with the key `name`: `oc get deployment -n {{ cluster.controlPlaneNamespace }} control-plane-pki-operator -o jsonpath='{.spec.selector}'`
  Delete the Deployment, as fixed builds do. Its pod stops until the operator has recreated it: `oc delete deployment -n {{ cluster.controlPlaneNamespace }} control-plane-pki-operator`
match:
  error:
    contains: [control-plane-pki-operator, spec.selector, field is immutable]
  deployment:
    object: { kind: Deployment, name: control-plane-pki-operator, in: control-plane }
    where: deployment.spec.selector.matchLabels.?name.orValue('') == 'control-plane-pki-operator'
    quote: deployment.spec.selector.matchLabels.name
recovered:
  contains: [Successfully reconciled, hostedcontrolplane]
  log: { component: control-plane-operator }
defects:
  - id: OCPBUGS-61219
    introduced: { branch: '4.20' }
explains:
  - { kind: [HostedCluster, HostedControlPlane, ControlPlaneComponent] }
source: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/hostedcontrolplane_controller.go
examples:
  - name: the old selector is still there
    expect: match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","error":"Deployment.apps \"control-plane-pki-operator\" is invalid: spec.selector: Invalid value: {\"app\":\"control-plane-pki-operator\"}: field is immutable"}
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.0 } } }
      - kind: Deployment
        metadata: { name: control-plane-pki-operator, namespace: clusters-demo }
        spec: { selector: { matchLabels: { name: control-plane-pki-operator } } }
  - name: the Deployment has since been recreated
    expect: no-match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        {"level":"error","ts":"2026-01-05T10:00:00Z","msg":"Reconciler error","controller":"hostedcontrolplane","error":"Deployment.apps \"control-plane-pki-operator\" is invalid: spec.selector: Invalid value: {\"app\":\"control-plane-pki-operator\"}: field is immutable"}
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.0 } } }
      - kind: Deployment
        metadata: { name: control-plane-pki-operator, namespace: clusters-demo }
        spec: { selector: { matchLabels: { app: control-plane-pki-operator } } }
