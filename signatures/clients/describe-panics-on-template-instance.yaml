format: 1
id: describe-panics-on-template-instance
title: oc describe panics on a TemplateInstance that has no secret
severity: warning
confidence: confirmed
explanation: The command reads the name of the parameters' secret, which is optional.
remedy: |
  Read the object with `oc get templateinstances.template.openshift.io NAME -o yaml`, or use an oc that has the fix.
match:
  panic:
    contains: [describe.(*TemplateInstanceDescriber).DescribeTemplateInstance, nil pointer dereference]
defects: [{ id: OCPBUGS-60281 }]
source: openshift/oc pkg/helpers/describe/describer.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/oc/pkg/helpers/describe.(*TemplateInstanceDescriber).DescribeTemplateInstance(0xc000a4e000)
      	/go/src/github.com/openshift/oc/pkg/helpers/describe/describer.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/oc/pkg/helpers/describe.(*BuildDescriber).Describe(0xc000a4e000)
      	/go/src/github.com/openshift/oc/pkg/helpers/describe/describer.go:212 +0x1c8
