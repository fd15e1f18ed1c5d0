format: 1
id: credential-operator-panics-on-foreign-aws-secret
title: The cloud credential operator panics on an AWS root secret in a cluster that is not on AWS
severity: error
confidence: confirmed
explanation: >-
  A secret named aws-creds in kube-system makes the operator look up the cluster's AWS region, which other platforms do not
  have.
remedy: |
  Check for the secret: `oc get secret aws-creds -n kube-system`
  Have whatever needs it keep it under another name or namespace, or update to a release that has the fix.
match:
  panic:
    contains: [aws.LoadInfrastructureRegion, nil pointer dereference]
explains:
  - { kind: ClusterOperator, name: cloud-credential }
defects: [{ id: OCPBUGS-28535 }]
source: openshift/cloud-credential-operator pkg/operator/utils/aws/utils.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cloud-credential-operator/pkg/operator/utils/aws.LoadInfrastructureRegion(0xc000a4e000)
      	/go/src/github.com/openshift/cloud-credential-operator/pkg/operator/utils/aws/utils.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cloud-credential-operator/pkg/operator/utils/aws.ClientBuilder(0xc000a4e000)
      	/go/src/github.com/openshift/cloud-credential-operator/pkg/operator/utils/aws/utils.go:212 +0x1c8
