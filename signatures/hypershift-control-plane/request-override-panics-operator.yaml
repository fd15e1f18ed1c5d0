format: 1
id: request-override-panics-operator
title: A resource request override makes the control-plane-operator panic
severity: critical
mode: recurring
confidence: confirmed
explanation: An override annotation names a container that has no resource requests of its own, and the operator panics while copying the values in. The control plane is not reconciled as long as the annotation is there.
remedy: |
  Note the override's value: `oc get hostedcluster -n {{ cluster.namespace }} {{ cluster.name }} -o jsonpath='{.metadata.annotations}'`
  Remove the override: `oc annotate hostedcluster -n {{ cluster.namespace }} {{ cluster.name }} {{ annotation }}-`
  Put it back once the hosted cluster runs a release with the fix.
match:
  error:
    contains: [assignment to entry in nil map, applyRequestsOverrides]
confirm:
  - check: the HostedCluster has a resource request override
    match:
      hosted:
        object: { kind: HostedCluster }
      annotation:
        each: hosted.metadata.?annotations.orValue({}).filter(key, key.startsWith('resource-request-override.hypershift.openshift.io'))
        quote: hosted.annotation(annotation)
recovered:
  contains: [Successfully reconciled, hostedcontrolplane]
  log: { component: control-plane-operator }
defects:
  - id: OCPBUGS-93785
    component: control-plane-operator
    axis: release
explains:
  - { kind: [HostedCluster, HostedControlPlane, ControlPlaneComponent] }
  - { kind: [Deployment, Pod], name: 'control-plane-operator*', in: control-plane }
source: openshift/hypershift support/controlplane-component/defaults.go
examples:
  - name: the panic comes from applying an override
    expect: match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        panic: assignment to entry in nil map

        goroutine 412 [running]:
        github.com/openshift/hypershift/support/controlplane-component.(*controlPlaneWorkload[...]).applyRequestsOverrides(0xc000a1, 0xc000b2)
        	/hypershift/support/controlplane-component/defaults.go:429 +0x3c5
    objects:
      - kind: HostedCluster
        metadata:
          {
            name: demo,
            namespace: clusters,
            annotations: { resource-request-override.hypershift.openshift.io/etcd.ensure-dns: cpu=20m },
          }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.3 } } }
    confidence: confirmed
  - name: the same panic in other code
    expect: no-match
    logs:
      clusters-demo/control-plane-operator-6d5f7c9b8-x2k4q/control-plane-operator: |
        panic: assignment to entry in nil map

        goroutine 412 [running]:
        github.com/openshift/hypershift/support/util.ApplyLabels(0xc000a1)
        	/hypershift/support/util/labels.go:31 +0x3c5
    objects:
      - kind: HostedCluster
        metadata:
          {
            name: demo,
            namespace: clusters,
            annotations: { resource-request-override.hypershift.openshift.io/etcd.ensure-dns: cpu=20m },
          }
        spec: { platform: { type: AWS } }
        status: { version: { desired: { version: 4.20.3 } } }
