format: 1
id: azure-cloud-controller-panics-on-missed-deletion
title: The Azure cloud controller panics after a gap in its connection to the API server
severity: error
confidence: confirmed
explanation: >-
  When it learns late that an EndpointSlice was deleted, it takes the placeholder for the object itself. It recovers when it
  restarts.
remedy: |
  Check that it is running again: `oc get pods -n openshift-cloud-controller-manager`
  Update to a release that has the fix.
match:
  error:
    contains: ['cache.DeletedFinalStateUnknown, not *v1.EndpointSlice', setUpEndpointSlicesInformer]
defects: [{ id: OCPBUGS-45859 }]
source: openshift/cloud-provider-azure pkg/provider/azure_local_services.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: interface conversion: interface {} is cache.DeletedFinalStateUnknown, not *v1.EndpointSlice

      goroutine 214 [running]:
      sigs.k8s.io/cloud-provider-azure/pkg/provider.(*Cloud).setUpEndpointSlicesInformer.func3({0x2a1b2c0, 0xc000a4e000})
  - name: another program
    expect: no-match
    paste: |
      panic: interface conversion: interface {} is cache.DeletedFinalStateUnknown, not *v1.EndpointSlice

      goroutine 214 [running]:
      main.onDelete({0x2a1b2c0, 0xc000a4e000})
