format: 1
id: csi-driver-not-on-node
title: The CSI driver {{ error.driver }} is not registered on the node
severity: error
explanation: The driver's node pod is not running there, or it registered in another directory than the kubelet's. This is normal for a minute after a node starts.
remedy: |
  See what the node has registered: `oc get csinode {{ error.about.node }} -o yaml`
  Check the driver's DaemonSet: its pod on that node, its tolerations, and the log of `node-driver-registrar`.
match:
  error:
    oneOf: [not found in the list of registered CSI drivers, does not contain driver]
    regex: (?:driver name|CSINode \S+ does not contain driver) (?<driver>[\w.-]+)
recovered:
  oneOf:
    - Register new plugin with name
    - MountVolume.MountDevice succeeded
    - Started container
    - Container started
explains: [pod-volumes-timed-out]
explainedBy:
  - { kind: DaemonSet, name: '*csi*' }
  - cni-never-configured
source: kubernetes/kubernetes pkg/volume/csi/csi_client.go
examples:
  - name: the kubelet does not know the driver
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedMount
        message: 'MountVolume.MountDevice failed for volume "pvc-7d1e" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name csi.example.com not found in the list of registered CSI drivers'
    binds: { error.driver: csi.example.com }
  - name: the driver registers
    expect: no-match
    paste: 'kubernetes.io/csi: Register new plugin with name: csi.example.com at endpoint: /var/lib/kubelet/plugins/csi.example.com/csi.sock'
