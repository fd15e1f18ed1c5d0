format: 1
id: ccoctl-panics-on-existing-role-assignment
title: ccoctl panics when an Azure role assignment already exists
severity: error
explanation: >-
  Azure can leave an assignment out of its list and then answer that it exists. ccoctl keeps the empty result and reads it
  later.
remedy: |
  Run the same command again once Azure lists the assignment, or use a ccoctl that has the fix.
match:
  panic:
    contains: [azure.ensureRolesAssignedToManagedIdentity, nil pointer dereference]
    regex: '(?:running\]:|(?:panic|signal_unix)\.go:\d+(?: \+0x\w+)?)\s+\S*azure\.ensureRolesAssignedToManagedIdentity'
defects: [{ id: OCPBUGS-56607 }]
source: openshift/cloud-credential-operator pkg/cmd/provisioning/azure/create_managed_identities.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cloud-credential-operator/pkg/cmd/provisioning/azure.ensureRolesAssignedToManagedIdentity(0xc000a4e000)
      	/go/src/github.com/openshift/cloud-credential-operator/pkg/cmd/provisioning/azure/create_managed_identities.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/cloud-credential-operator/pkg/cmd/provisioning/azure.createManagedIdentity(0xc000a4e000)
      	/go/src/github.com/openshift/cloud-credential-operator/pkg/cmd/provisioning/azure/create_managed_identities.go:212 +0x1c8
