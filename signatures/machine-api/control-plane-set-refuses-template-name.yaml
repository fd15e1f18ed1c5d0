format: 1
id: control-plane-set-refuses-template-name
title: The ControlPlaneMachineSet webhook refuses a vSphere template that is given by name
severity: error
confidence: confirmed
explanation: >-
  Older installations name the template without its path, which the Machine API accepts. The webhook of affected releases
  does not.
remedy: |
  Give the template as /DATACENTER/vm/FOLDER/NAME, or update to a release that has the fix. An active ControlPlaneMachineSet replaces the control plane machines when its template changes.
match:
  error:
    contains: template must be provided as the full path
    regex: 'Invalid value: "[^"/]+": template must be provided'
defects: [{ id: OCPBUGS-32295 }]
source: openshift/cluster-control-plane-machine-set-operator pkg/webhooks/controlplanemachineset/webhooks.go
examples:
  - name: a bare name
    expect: match
    paste: |
      providerSpec.value.template: Invalid value: "demo-rhcos": template must be provided as the full path
  - name: a partial path
    expect: no-match
    paste: |
      providerSpec.value.template: Invalid value: "templates/demo-rhcos": template must be provided as the full path
