format: 1
id: operator-waits-on-secret-provider-classes
title: The control-plane-operator waits forever for SecretProviderClasses that it may not list
severity: critical
mode: recurring
explanation: >-
  The management cluster serves SecretProviderClasses, so the operator starts to watch that type, though only on Azure
  does it have the right to. The watch never syncs and blocks the whole control plane.
remedy: |
  Move the hosted cluster to a release with the fix.
  Confirm that the CRD is installed: `oc get crd secretproviderclasses.secrets-store.csi.x-k8s.io`
match:
  error:
    contains: [failed to list, SecretProviderClass, forbidden]
    log: { component: control-plane-operator }
confirm:
  - check: the platform is not Azure
    match:
      hosted:
        object: { kind: HostedCluster }
        where: hosted.spec.platform.type != 'Azure'
        quote: hosted.spec.platform.type
defects: [{ id: OCPBUGS-65687 }]
explains:
  - { kind: [HostedCluster, HostedControlPlane, ControlPlaneComponent] }
source: openshift/hypershift support/controlplane-component/controlplane-component.go
examples:
  - name: the list is forbidden on AWS
    expect: match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        W0105 10:00:00.000000       1 reflector.go:569] failed to list *v1.SecretProviderClass: secretproviderclasses.secrets-store.csi.x-k8s.io is forbidden: User "system:serviceaccount:clusters-demo:control-plane-operator" cannot list resource "secretproviderclasses"
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.3 } } }
  - name: on Azure the operator ought to have the right
    expect: no-match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        W0105 10:00:00.000000       1 reflector.go:569] failed to list *v1.SecretProviderClass: secretproviderclasses.secrets-store.csi.x-k8s.io is forbidden: User "system:serviceaccount:clusters-demo:control-plane-operator" cannot list resource "secretproviderclasses"
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: Azure } }
        status: { version: { desired: { version: 4.20.3 } } }
