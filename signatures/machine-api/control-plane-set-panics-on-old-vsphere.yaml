format: 1
id: control-plane-set-panics-on-old-vsphere
title: The control plane machine set operator panics on a vSphere cluster with an old Infrastructure object
severity: error
confidence: confirmed
explanation: >-
  Clusters installed before failure domains existed have no spec.platformSpec.vsphere. The operator reads it all the same
  and crashes, which holds up the update.
remedy: |
  Check for it: `oc get infrastructure.config.openshift.io cluster -o jsonpath='{.spec.platformSpec}'`
  Update to a release that has the fix.
match:
  panic:
    contains: [providerconfig.VSphereProviderConfig.ExtractFailureDomain, nil pointer dereference]
explains:
  - { kind: ClusterOperator, name: control-plane-machine-set }
defects: [{ id: OCPBUGS-31808 }]
source: openshift/cluster-control-plane-machine-set-operator pkg/machineproviders/providers/openshift/machine/v1beta1/providerconfig/vsphere.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cluster-control-plane-machine-set-operator/pkg/machineproviders/providers/openshift/machine/v1beta1/providerconfig.VSphereProviderConfig.ExtractFailureDomain(0xc000a4e000)
      	/go/src/github.com/openshift/cluster-control-plane-machine-set-operator/pkg/machineproviders/providers/openshift/machine/v1beta1/providerconfig/vsphere.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cluster-control-plane-machine-set-operator/pkg/machineproviders/providers/openshift/machine/v1beta1/providerconfig.AWSProviderConfig.ExtractFailureDomain(0xc000a4e000)
      	/go/src/github.com/openshift/cluster-control-plane-machine-set-operator/pkg/machineproviders/providers/openshift/machine/v1beta1/providerconfig/vsphere.go:212 +0x1c8
