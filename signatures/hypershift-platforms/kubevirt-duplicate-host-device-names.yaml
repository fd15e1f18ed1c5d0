format: 1
id: kubevirt-duplicate-host-device-names
title: The VM template gives two host devices the same name
severity: error
mode: configuration
confidence: confirmed
explanation: The NodePool asks for more than one type of host device, and the HyperShift operator numbers each type from 1. KubeVirt refuses VMs with duplicate device names, so the pool gets no nodes.
remedy: |
  Upgrade the HyperShift operator.
  On this build, keep to one entry in `spec.platform.kubevirt.hostDevices` of each NodePool.
match:
  template:
    object: { kind: KubevirtMachineTemplate }
  devices:
    each: '[template.spec.template.spec.virtualMachineTemplate.spec.template.spec.domain.devices]'
    where: devices.hostDevices.filter(device, device.name == 'hostdevice-1').size() > 1
  duplicate:
    each: devices.hostDevices
    where: duplicate.name == 'hostdevice-1'
    quote: duplicate.name
defects: [{ id: OCPBUGS-49748 }]
explains:
  - { kind: [NodePool, MachineDeployment, MachineSet, Machine, KubevirtMachine], in: control-plane }
source: openshift/hypershift hypershift-operator/controllers/nodepool/kubevirt/kubevirt.go
examples:
  - name: both types start at 1
    expect: match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: KubeVirt } }
        status: { version: { desired: { version: 4.17.12 } } }
      - kind: KubevirtMachineTemplate
        metadata: { name: workers-1a2b3c4d, namespace: clusters-demo }
        spec:
          template:
            spec:
              virtualMachineTemplate:
                spec:
                  template:
                    spec:
                      domain:
                        devices:
                          hostDevices:
                            - { name: hostdevice-1, deviceName: example.com/gpu }
                            - { name: hostdevice-1, deviceName: example.com/nic }
  - name: the numbers run on
    expect: no-match
    objects:
      - kind: HostedCluster
        metadata: { name: demo, namespace: clusters }
        spec: { platform: { type: KubeVirt } }
        status: { version: { desired: { version: 4.17.12 } } }
      - kind: KubevirtMachineTemplate
        metadata: { name: workers-1a2b3c4d, namespace: clusters-demo }
        spec:
          template:
            spec:
              virtualMachineTemplate:
                spec:
                  template:
                    spec:
                      domain:
                        devices:
                          hostDevices:
                            - { name: hostdevice-1, deviceName: example.com/gpu }
                            - { name: hostdevice-2, deviceName: example.com/nic }
