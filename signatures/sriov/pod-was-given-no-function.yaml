format: 1
id: pod-was-given-no-function
title: A pod joins an SR-IOV network without having been given a virtual function
severity: error
explanation: >-
  The CNI plug-in gets the function's address from the resource that the pod requested. The resource injector normally adds
  that request; it is missing when the injector was down, or when the attachment names no resource.
remedy: |
  Check that the NetworkAttachmentDefinition has the k8s.v1.cni.cncf.io/resourceName annotation, and that the pod requests that resource.
  Check the injector: `oc get pods -A -l app=network-resources-injector`
  Once both are right, create the pod again.
match:
  error:
    contains: VF pci addr is required
source: k8snetworkplumbingwg/sriov-cni pkg/config/config.go
examples:
  - name: there is no address
    expect: match
    paste: |
      error adding container to network "fast": SRIOV-CNI failed to load netconf: LoadConf(): VF pci addr is required
  - name: the function is in use
    expect: no-match
    paste: |
      SRIOV-CNI failed to load netconf: pci address 0000:3b:02.1 is already allocated
