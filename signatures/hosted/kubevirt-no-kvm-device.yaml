format: 1
id: kubevirt-no-kvm-device
title: No node offers hardware virtualization for a virtual machine
severity: error
explanation: The virtual machine's pod needs `/dev/kvm`, and no suitable node offers it. Virtualization is off in the firmware, nested virtualization is not enabled, or virt-handler is not running there.
remedy: |
  See what the nodes offer: `oc describe nodes | grep devices.kubevirt.io/kvm`
  Enable VT-x or AMD-V, or use bare-metal nodes, and check the handlers: `oc get pods -A -l kubevirt.io=virt-handler -o wide`
match:
  error:
    contains: Insufficient devices.kubevirt.io/kvm
    excludes: [Insufficient memory, Insufficient cpu]
recovered:
  contains: Successfully assigned
links:
  - https://github.com/kubevirt/kubevirt/issues/2979
keywords: [KubeVirt, CNV]
examples:
  - name: no node has the device
    expect: match
    events:
      - kind: Pod
        namespace: clusters-demo
        name: virt-launcher-demo-x2x7k
        reason: FailedScheduling
        message: '0/3 nodes are available: 3 Insufficient devices.kubevirt.io/kvm.'
  - name: the nodes that have it lack memory
    expect: no-match
    events:
      - kind: Pod
        namespace: clusters-demo
        name: virt-launcher-demo-x2x7k
        reason: FailedScheduling
        message: '0/6 nodes are available: 3 Insufficient devices.kubevirt.io/kvm, 3 Insufficient memory.'
