format: 1
id: credential-operator-panics-without-platform-status
title: The cloud credential operator panics on a cluster whose Infrastructure has no platform status
severity: error
confidence: confirmed
explanation: >-
  Clusters installed with early 4.x releases may lack status.platformStatus. The operator reads it to look for AWS resource
  tags.
remedy: |
  Check for it: `oc get infrastructure.config.openshift.io cluster -o jsonpath='{.status.platformStatus}'`
  Update to a release that has the fix.
match:
  panic:
    contains: [credentialsrequest.hasResourceTags, nil pointer dereference]
explains:
  - { kind: ClusterOperator, name: cloud-credential }
defects: [{ id: OCPBUGS-74384 }]
source: openshift/cloud-credential-operator pkg/operator/credentialsrequest/credentialsrequest_controller.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cloud-credential-operator/pkg/operator/credentialsrequest.hasResourceTags(0xc000a4e000)
      	/go/src/github.com/openshift/cloud-credential-operator/pkg/operator/credentialsrequest/credentialsrequest_controller.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cloud-credential-operator/pkg/operator/credentialsrequest.IsMissingSecretLabel(0xc000a4e000)
      	/go/src/github.com/openshift/cloud-credential-operator/pkg/operator/credentialsrequest/credentialsrequest_controller.go:212 +0x1c8
