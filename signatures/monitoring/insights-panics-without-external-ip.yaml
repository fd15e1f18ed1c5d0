format: 1
id: insights-panics-without-external-ip
title: The Insights operator panics when obfuscation is on and the network has no externalIP section
severity: error
confidence: confirmed
explanation: >-
  To hide addresses the operator collects the cluster's networks, and reads spec.externalIP without checking that it is set.
remedy: |
  Check for it: `oc get network.config.openshift.io cluster -o jsonpath='{.spec.externalIP}'`
  Update to a release that has the fix.
match:
  panic:
    contains: [anonymization.getNetworksFromClusterNetworksConfig, nil pointer dereference]
explains:
  - { kind: ClusterOperator, name: insights }
defects: [{ id: OCPBUGS-32702 }]
source: openshift/insights-operator pkg/anonymization/anonymizer.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/insights-operator/pkg/anonymization.getNetworksFromClusterNetworksConfig(0xc000a4e000)
      	/go/src/github.com/openshift/insights-operator/pkg/anonymization/anonymizer.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/insights-operator/pkg/anonymization.getNetworksForAnonymizer(0xc000a4e000)
      	/go/src/github.com/openshift/insights-operator/pkg/anonymization/anonymizer.go:212 +0x1c8
