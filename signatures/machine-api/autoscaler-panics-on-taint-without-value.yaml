format: 1
id: autoscaler-panics-on-taint-without-value
title: The cluster autoscaler panics on a MachineSet taint that has no value
severity: error
confidence: confirmed
explanation: To scale from zero the autoscaler reads each taint's value as a string, although the field is optional.
remedy: |
  Find the taint: `oc get machinesets.machine.openshift.io -n openshift-machine-api -o custom-columns=NAME:.metadata.name,TAINTS:.spec.template.spec.taints`
  Give it a value that the tolerations accept, or update to a release that has the fix.
match:
  panic:
    contains: [clusterapi.unstructuredToTaint, 'interface {} is nil, not string']
defects: [{ id: OCPBUGS-31421 }]
source: openshift/kubernetes-autoscaler cluster-autoscaler/cloudprovider/clusterapi/clusterapi_unstructured.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: interface conversion: interface {} is nil, not string

      goroutine 214 [running]:
      k8s.io/autoscaler/cluster-autoscaler/cloudprovider/clusterapi.unstructuredToTaint(0xc000a4e000)
      	/go/src/github.com/openshift/kubernetes-autoscaler/cluster-autoscaler/cloudprovider/clusterapi/clusterapi_unstructured.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: interface conversion: interface {} is nil, not string

      goroutine 214 [running]:
      k8s.io/autoscaler/cluster-autoscaler/cloudprovider/clusterapi.parseTaint(0xc000a4e000)
      	/go/src/github.com/openshift/kubernetes-autoscaler/cluster-autoscaler/cloudprovider/clusterapi/clusterapi_unstructured.go:212 +0x1c8
