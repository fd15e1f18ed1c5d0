format: 1
id: vsphere-no-shared-datastore
title: The vSphere CSI driver finds no datastore that all nodes share
severity: error
explanation: The driver places a volume only on a datastore that every node's host can reach. One host lacks it, or a Node object stands for a virtual machine that vCenter no longer shows to the driver.
remedy: |
  Read which node fails: `oc -n openshift-cluster-csi-drivers logs deploy/vmware-vsphere-csi-driver-controller -c csi-driver`
  Mount the datastore on every host, and check that the driver's account can see each node's virtual machine.
match:
  error:
    oneOf:
      - ailed to get shared datastores
      - o shared datastores found for nodeVm
    excludes: [Cannot complete login, NotAuthenticated, dial tcp]
recovered:
  contains: Successfully provisioned volume
explains: [pod-waits-for-unbound-claim]
explainedBy:
  - vsphere-login-rejected
  - vsphere-privilege-missing
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/vanilla/controller.go
examples:
  - name: one node has none
    expect: match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: ProvisioningFailed
        message: 'failed to provision volume with StorageClass "thin-csi": rpc error: code = Internal desc = failed to get shared datastores in kubernetes cluster. Error: no shared datastores found for nodeVm: VirtualMachine:vm-71'
  - name: vCenter is unreachable
    expect: no-match
    paste: 'failed to get shared datastores in kubernetes cluster. Error: dial tcp 192.0.2.5:443: i/o timeout'
  - name: one node sees none of them
    expect: match
    paste: 'failed to provision volume with StorageClass "thin-csi": rpc error: code = Internal desc = no shared datastores found for nodeVm: VirtualMachine:vm-42'
