format: 1
id: ovn-panics-on-missed-attachment-deletion
title: OVN-Kubernetes panics when it learns late that a NetworkAttachmentDefinition was deleted
severity: error
confidence: confirmed
explanation: >-
  After a gap in its watch, the controller gets a placeholder for the deleted object and takes it for the object itself. It
  recovers when it restarts.
remedy: |
  Check that the pods came back: `oc get pods -n openshift-ovn-kubernetes`
  Update to a release that has the fix.
match:
  error:
    contains: ['cache.DeletedFinalStateUnknown, not *v1.NetworkAttachmentDefinition', onNetworkAttachDefinitionDelete]
defects: [{ id: OCPBUGS-19961 }]
source: ovn-org/ovn-kubernetes go-controller/pkg/network-attach-def-controller/network_attach_def_controller.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: interface conversion: interface {} is cache.DeletedFinalStateUnknown, not *v1.NetworkAttachmentDefinition

      goroutine 214 [running]:
      github.com/ovn-org/ovn-kubernetes/go-controller/pkg/network-attach-def-controller.(*NetAttachDefinitionController).onNetworkAttachDefinitionDelete(0xc000a4e000)
  - name: another kind in another program
    expect: no-match
    paste: |
      panic: interface conversion: interface {} is cache.DeletedFinalStateUnknown, not *v1.Pod

      goroutine 214 [running]:
      main.onDelete(0xc000a4e000)
