format: 1
id: operator-panics-on-empty-pull-secret
title: The machine-config operator panics on an image pull secret with no content
severity: error
confidence: confirmed
explanation: A pull secret that decodes to nothing is used without a check, and the operator exits.
remedy: |
  Check that the global pull secret lists registries, without printing its credentials: `oc get secret pull-secret -n openshift-config -o jsonpath='{.data.\.dockerconfigjson}' | base64 -d | jq '.auths | keys'`
  Update to a release that has the fix.
match:
  panic:
    contains: [secrets.newImageRegistrySecretFromDockerConfigBytes, nil pointer dereference]
defects: [{ id: OCPBUGS-60120 }]
source: openshift/machine-config-operator pkg/secrets/secrets.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/machine-config-operator/pkg/secrets.newImageRegistrySecretFromDockerConfigBytes(0xc000a4e000)
      	/go/src/github.com/openshift/machine-config-operator/pkg/secrets/secrets.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/machine-config-operator/pkg/secrets.NewSecretMerger(0xc000a4e000)
      	/go/src/github.com/openshift/machine-config-operator/pkg/secrets/secrets.go:212 +0x1c8
