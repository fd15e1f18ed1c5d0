format: 1
id: prune-panics-on-mixed-deployments
title: oc adm prune deployments panics on a Deployment and a DeploymentConfig of the same name
severity: error
confidence: confirmed
explanation: The command keeps both kinds in one index by namespace and name, and takes one for the other.
remedy: |
  Run it without --replica-sets, or with an oc that has the fix.
match:
  error:
    contains: ['interface conversion: ', oc/pkg/cli/admin/prune/deployments]
defects: [{ id: OCPBUGS-42143 }]
source: openshift/oc pkg/cli/admin/prune/deployments/data.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: interface conversion: interface {} is *v1.DeploymentConfig, not *v1.Deployment

      goroutine 1 [running]:
      github.com/openshift/oc/pkg/cli/admin/prune/deployments.(*dataSet).GetDeployment(0xc000a4e000)
  - name: a panic in pruning images
    expect: no-match
    paste: |
      panic: interface conversion: interface {} is nil, not string

      goroutine 1 [running]:
      github.com/openshift/oc/pkg/cli/admin/prune/imageprune.(*pruner).Prune(0xc000a4e000)
