format: 1
id: vsphere-operator-panics-on-unknown-vcenter
title: The vSphere CSI operator panics, because a vCenter is missing from the cloud configuration
severity: error
confidence: confirmed
explanation: >-
  The Infrastructure object names a vCenter that the cloud provider ConfigMap does not, or spells it differently. The
  operator uses the missing entry.
remedy: |
  Compare the addresses: `oc get infrastructure.config.openshift.io cluster -o yaml` and `oc get configmap cloud-provider-config -n openshift-config -o yaml`
  Make them agree; a change to the ConfigMap can reboot the nodes. Releases with the fix report the mismatch instead.
match:
  panic:
    contains: [vclib.(*VSphereConfig).GetVCenterHostname, nil pointer dereference]
explains:
  - { kind: ClusterOperator, name: storage }
defects: [{ id: OCPBUGS-43273 }]
source: openshift/vmware-vsphere-csi-driver-operator pkg/operator/vclib/connection.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/vmware-vsphere-csi-driver-operator/pkg/operator/vclib.(*VSphereConfig).GetVCenterHostname(0xc000a4e000)
      	/go/src/github.com/openshift/vmware-vsphere-csi-driver-operator/pkg/operator/vclib/connection.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/vmware-vsphere-csi-driver-operator/pkg/operator/vclib.(*VSphereConnection).Connect(0xc000a4e000)
      	/go/src/github.com/openshift/vmware-vsphere-csi-driver-operator/pkg/operator/vclib/connection.go:212 +0x1c8
