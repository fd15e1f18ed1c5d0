format: 1
id: vsphere-operator-checks-windows-nodes
title: The vSphere CSI operator fails its checks on the Windows node {{ error.host }}
severity: error
explanation: The operator looks up the virtual machine of every node, although its driver runs only on Linux.
remedy: |
  Check that only Windows nodes are named: `oc get nodes -L kubernetes.io/os`
  Update to a release that has the fix.
match:
  error:
    contains: ' by UUID '
    oneOf: [unable to find VM, failed to find VM]
    regex: to find VM (?<host>[\w.-]+) by UUID
  windows:
    object: { kind: Node, name: '{{ error.host }}' }
    where: windows.label('kubernetes.io/os') == 'windows'
    quote: windows.metadata.labels
explains:
  - { kind: ClusterOperator, name: storage }
defects: [{ id: OCPBUGS-46089 }]
source: openshift/vmware-vsphere-csi-driver-operator pkg/operator/vspherecontroller/checks/check_nodes.go
examples:
  - name: a Windows node
    expect: match
    logs:
      openshift-cluster-csi-drivers/vmware-vsphere-csi-driver-operator-x7k2p/vmware-vsphere-csi-driver-operator: unable to find VM win-0 by UUID 4210
    objects:
      - { kind: Node, metadata: { name: win-0, labels: { kubernetes.io/os: windows } } }
  - name: a Linux node
    expect: no-match
    logs:
      openshift-cluster-csi-drivers/vmware-vsphere-csi-driver-operator-x7k2p/vmware-vsphere-csi-driver-operator: unable to find VM worker-0 by UUID 4210
    objects:
      - { kind: Node, metadata: { name: worker-0, labels: { kubernetes.io/os: linux } } }
